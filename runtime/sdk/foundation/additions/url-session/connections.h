// libcurl, and a session's connections in it. All of this is for the loading thread.

#import "internal.h"

#include <curl/curl.h>

// clang-format off
#define CURL_FUNCTIONS(X)                                                                          \
  X(easy_cleanup) X(easy_getinfo) X(easy_init) X(easy_pause)                                       \
  X(easy_setopt) X(easy_strerror) X(multi_add_handle) X(multi_cleanup)                             \
  X(multi_info_read) X(multi_init) X(multi_remove_handle) X(multi_setopt)                          \
  X(multi_socket_action) X(slist_append) X(slist_free_all)
// clang-format on

#pragma GCC visibility push(hidden)

// libcurl brings about thirty libraries with it, so it is loaded only when a request needs it.
extern struct CurlFunctions {
#define DECLARE(name) __typeof__(curl_##name) *name;
  CURL_FUNCTIONS(DECLARE)
#undef DECLARE
} curl;

// Fills in the table, and returns nil, or else the reason why that cannot be done.
NSString *loadCurl(void);

// Gives the transfer the stored cookies for its URL. The result is for saveCookies.
NSSet<NSString *> *offerCookies(CURL *transfer, NSArray<NSHTTPCookie *> *cookies);
// Stores what the server has changed since then.
void saveCookies(CURL *transfer, NSSet<NSString *> *offered, NSHTTPCookieStorage *storage,
                 NSURLRequest *request);

#pragma GCC visibility pop

@interface HeraldConnections : NSObject
- (instancetype)initWithMostPerHost:(NSInteger)count;
// The transfer's private pointer is its HeraldHTTPProtocol, which is told when it ends.
- (void)add:(CURL *)transfer;
- (void)remove:(CURL *)transfer;
@end

// Loads libcurl, and has the loading thread's run loop watch its sockets and its timer.

#import "connections.h"

#include <dlfcn.h>

struct CurlFunctions curl;

NSString *loadCurl(void) {
  static void *library;
  if (library)
    return nil;
  if (!(library = dlopen("libherald-curl.so", RTLD_LAZY | RTLD_LOCAL)))
    return [NSString
        stringWithFormat:@"NSURLSession needs the package libcurl3-gnutls: %s", dlerror()];
#define LOAD(name) curl.name = dlsym(library, "curl_" #name);
  CURL_FUNCTIONS(LOAD)
  return nil;
}

@interface HeraldConnections () <RunLoopEvents>
@end

@implementation HeraldConnections {
  CURLM *_multi;
  NSTimer *_timer;
}

static void watch(__unsafe_unretained id watcher, int socket, RunLoopEventType type, bool wanted) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  void *data = (void *)(intptr_t)socket;
  [loop removeEvent:data type:type forMode:NSDefaultRunLoopMode all:YES];
  if (wanted)
    [loop addEvent:data type:type watcher:watcher forMode:NSDefaultRunLoopMode];
}

static int changeSocket(CURL *transfer, curl_socket_t socket, int what, void *context, void *note) {
  watch((__bridge id)context, socket, ET_RDESC, what == CURL_POLL_IN || what == CURL_POLL_INOUT);
  watch((__bridge id)context, socket, ET_WDESC, what == CURL_POLL_OUT || what == CURL_POLL_INOUT);
  return 0;
}

static int changeTimer(CURLM *multi, long milliseconds, void *context) {
  HeraldConnections *self = (__bridge id)context;
  [self->_timer invalidate];
  self->_timer = nil;
  __weak HeraldConnections *weakSelf = self;
  if (milliseconds >= 0)
    self->_timer = [NSTimer scheduledTimerWithTimeInterval:milliseconds / 1000.0
                                                   repeats:NO
                                                     block:^(NSTimer *timer) {
                                                       [weakSelf serve:CURL_SOCKET_TIMEOUT
                                                                events:0];
                                                     }];
  return 0;
}

- (instancetype)initWithMostPerHost:(NSInteger)count {
  if (!(self = [super init]))
    return nil;
  _multi = curl.multi_init();
  curl.multi_setopt(_multi, CURLMOPT_MAX_HOST_CONNECTIONS, (long)MAX(count, 0));
  curl.multi_setopt(_multi, CURLMOPT_SOCKETFUNCTION, changeSocket);
  curl.multi_setopt(_multi, CURLMOPT_SOCKETDATA, (__bridge void *)self);
  curl.multi_setopt(_multi, CURLMOPT_TIMERFUNCTION, changeTimer);
  curl.multi_setopt(_multi, CURLMOPT_TIMERDATA, (__bridge void *)self);
  return self;
}

// Each transfer owns this object, so there is none left, and no socket is being watched.
- (void)dealloc {
  [_timer invalidate];
  curl.multi_setopt(_multi, CURLMOPT_TIMERFUNCTION, NULL);
  curl.multi_setopt(_multi, CURLMOPT_SOCKETFUNCTION, NULL);
  curl.multi_cleanup(_multi);
}

- (void)add:(CURL *)transfer {
  curl.multi_add_handle(_multi, transfer);
}

- (void)remove:(CURL *)transfer {
  curl.multi_remove_handle(_multi, transfer);
}

- (void)serve:(curl_socket_t)socket events:(int)events {
  int count;
  curl.multi_socket_action(_multi, socket, events, &count);
  for (CURLMsg *message; (message = curl.multi_info_read(_multi, &count));) {
    char *protocol;
    curl.easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &protocol);
    if (message->msg == CURLMSG_DONE)
      [(__bridge HeraldHTTPProtocol *)(void *)protocol transferEnded:message->data.result];
  }
}

- (void)receivedEvent:(void *)data
                 type:(RunLoopEventType)type
                extra:(void *)extra
              forMode:(NSString *)mode {
  [self serve:(int)(intptr_t)data events:type == ET_RDESC ? CURL_CSELECT_IN : CURL_CSELECT_OUT];
}

@end

// NSHTTPCookieStorage. The shared one keeps the cookies that have an expiry in Base's file.

#import "../locking.h"
#import "internal.h"

@implementation NSHTTPCookieStorage {
  pthread_mutex_t _lock;
  NSMutableArray<NSHTTPCookie *> *_cookies;
  _Atomic NSHTTPCookieAcceptPolicy _policy;
  NSString *_path;
}

+ (NSHTTPCookieStorage *)sharedHTTPCookieStorage {
  static NSHTTPCookieStorage *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [NSHTTPCookieStorage new];
    shared->_path =
        [NSSearchPathForDirectoriesInDomains(NSLibraryDirectory, NSUserDomainMask, YES).firstObject
            stringByAppendingPathComponent:@"Cookies/Cookies.plist"];
    shared->_cookies = [shared storedCookies];
  });
  return shared;
}

- (instancetype)init {
  if ((self = [super init]))
    _cookies = [NSMutableArray new];
  return self;
}

- (NSMutableArray<NSHTTPCookie *> *)storedCookies {
  NSMutableArray *cookies = [NSMutableArray new];
  NSData *data = [NSData dataWithContentsOfFile:_path];
  id list = propertyListIn(data);
  for (NSDictionary *properties in [list isKindOfClass:[NSArray class]] ? list : nil) {
    NSHTTPCookie *cookie = [properties isKindOfClass:[NSDictionary class]]
                               ? [NSHTTPCookie cookieWithProperties:properties]
                               : nil;
    if (cookie)
      [cookies addObject:cookie];
  }
  return cookies;
}

static NSDate *expiryOf(NSHTTPCookie *cookie) {
  return [cookie.expiresDate isKindOfClass:[NSDate class]] ? cookie.expiresDate : nil;
}

static BOOL hasExpired(NSHTTPCookie *cookie) {
  return expiryOf(cookie) && expiryOf(cookie).timeIntervalSinceNow <= 0;
}

static BOOL isWithin(NSString *host, NSString *domain) {
  host = [@"." stringByAppendingString:host.lowercaseString ?: @""];
  domain = domain.lowercaseString;
  return [host hasSuffix:[domain hasPrefix:@"."] ? domain : [@"." stringByAppendingString:domain]];
}

BOOL acceptsCookies(NSHTTPCookieAcceptPolicy policy, NSURL *url, NSURL *document) {
  if (policy == NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain && document.host)
    return isWithin(url.host, document.host);
  return policy != NSHTTPCookieAcceptPolicyNever;
}

// Returns whether a cookie that outlasts the program has come or gone.
static BOOL change(NSMutableArray<NSHTTPCookie *> *cookies, BOOL (^isDropped)(NSHTTPCookie *),
                   NSHTTPCookie *added) {
  BOOL matters = expiryOf(added) != nil;
  for (NSHTTPCookie *cookie in [cookies copy])
    if (hasExpired(cookie) || isDropped(cookie)) {
      matters |= expiryOf(cookie) != nil;
      [cookies removeObjectIdenticalTo:cookie];
    }
  if (added && !hasExpired(added))
    [cookies addObject:added];
  return matters;
}

// Other programs share the file, so the change is made to what it holds now.
- (void)drop:(BOOL (^)(NSHTTPCookie *))isDropped add:(NSHTTPCookie *)added {
  {
    HOLD(_lock);
    if (change(_cookies, isDropped, added) && _path) {
      NSMutableArray *stored = [self storedCookies];
      change(stored, isDropped, expiryOf(added) ? added : nil);
      [NSFileManager.defaultManager createDirectoryAtPath:_path.stringByDeletingLastPathComponent
                              withIntermediateDirectories:YES
                                               attributes:@{
                                                 NSFilePosixPermissions : @0700
                                               }
                                                    error:NULL];
      [[NSPropertyListSerialization dataWithPropertyList:[stored valueForKey:@"properties"]
                                                  format:NSPropertyListXMLFormat_v1_0
                                                 options:0
                                                   error:NULL] writeToFile:_path atomically:YES];
    }
  }
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSHTTPCookieManagerCookiesChangedNotification
                    object:self];
}

- (void)replace:(NSHTTPCookie *)old with:(NSHTTPCookie *)cookie {
  [self
      drop:^BOOL(NSHTTPCookie *other) {
        return [other.name isEqual:old.name] && [other.path isEqual:old.path] &&
               [other.domain caseInsensitiveCompare:old.domain] == NSOrderedSame;
      }
       add:cookie];
}

- (void)setCookie:(NSHTTPCookie *)cookie {
  if (cookie && _policy != NSHTTPCookieAcceptPolicyNever)
    [self replace:cookie with:cookie];
}

- (void)deleteCookie:(NSHTTPCookie *)cookie {
  [self replace:cookie with:nil];
}

- (void)removeCookiesSinceDate:(NSDate *)date {
  [self
      drop:^BOOL(NSHTTPCookie *cookie) {
        NSDate *created = cookie.properties[@"Created"];
        // The time of creation is rounded down to a second.
        return ![created isKindOfClass:[NSDate class]] || [created timeIntervalSinceDate:date] > -1;
      }
       add:nil];
}

- (void)setCookies:(NSArray *)cookies forURL:(NSURL *)url mainDocumentURL:(NSURL *)document {
  if (!acceptsCookies(_policy, url, document))
    return;
  for (NSHTTPCookie *cookie in cookies)
    [self setCookie:cookie];
}

- (NSArray *)cookies {
  NSMutableArray *cookies = [NSMutableArray new];
  HOLD(_lock);
  for (NSHTTPCookie *cookie in _cookies)
    if (!hasExpired(cookie))
      [cookies addObject:cookie];
  return cookies;
}

- (NSArray *)cookiesForURL:(NSURL *)url {
  NSString *path = [url.path ?: @"" stringByAppendingString:@"/"];
  BOOL isSecure = [url.scheme.lowercaseString isEqual:@"https"];
  NSMutableArray *cookies = [NSMutableArray new];
  for (NSHTTPCookie *cookie in self.cookies) {
    // Only a domain that starts with a dot covers its subdomains.
    BOOL isForHost = [cookie.domain hasPrefix:@"."]
                         ? isWithin(url.host, cookie.domain)
                         : [cookie.domain.lowercaseString isEqual:url.host.lowercaseString];
    NSString *folder =
        [cookie.path hasSuffix:@"/"] ? cookie.path : [cookie.path stringByAppendingString:@"/"];
    if (isForHost && [path hasPrefix:folder] && (isSecure || !cookie.isSecure))
      [cookies addObject:cookie];
  }
  return cookies;
}

- (NSHTTPCookieAcceptPolicy)cookieAcceptPolicy {
  return _policy;
}

- (void)setCookieAcceptPolicy:(NSHTTPCookieAcceptPolicy)policy {
  _policy = policy;
  [NSNotificationCenter.defaultCenter
      postNotificationName:NSHTTPCookieManagerAcceptPolicyChangedNotification
                    object:self];
}

@end

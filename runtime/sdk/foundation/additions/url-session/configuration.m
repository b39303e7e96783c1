// A session's settings, with a Mac's defaults.

#import "internal.h"

@implementation NSURLSessionConfiguration

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _timeoutIntervalForRequest = 60;
  _timeoutIntervalForResource = 7 * 24 * 60 * 60;
  _HTTPMaximumConnectionsPerHost = 6;
  _HTTPShouldSetCookies = YES;
  _HTTPCookieAcceptPolicy = NSHTTPCookieAcceptPolicyOnlyFromMainDocumentDomain;
  _allowsCellularAccess = YES;
  _protocolClasses = @[ [HeraldHTTPProtocol class] ];
  return self;
}

+ (NSURLSessionConfiguration *)defaultSessionConfiguration {
  NSURLSessionConfiguration *configuration = [self new];
  configuration.HTTPCookieStorage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
  configuration.URLCredentialStorage = NSURLCredentialStorage.sharedCredentialStorage;
  configuration.URLCache = NSURLCache.sharedURLCache;
  return configuration;
}

+ (NSURLSessionConfiguration *)ephemeralSessionConfiguration {
  NSURLSessionConfiguration *configuration = [self new];
  configuration.HTTPCookieStorage = [NSHTTPCookieStorage new];
  configuration.URLCredentialStorage = [NSURLCredentialStorage new];
  configuration.URLCache = [[NSURLCache alloc] initWithMemoryCapacity:512 << 10
                                                         diskCapacity:0
                                                             diskPath:nil];
  return configuration;
}

+ (NSURLSessionConfiguration *)backgroundSessionConfigurationWithIdentifier:(NSString *)identifier {
  NSURLSessionConfiguration *configuration = self.defaultSessionConfiguration;
  configuration.identifier = identifier;
  configuration.URLCache = nil;
  return configuration;
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLSessionConfiguration *copy = [self.class new];
  copy.identifier = self.identifier;
  copy.timeoutIntervalForRequest = self.timeoutIntervalForRequest;
  copy.timeoutIntervalForResource = self.timeoutIntervalForResource;
  copy.HTTPMaximumConnectionsPerHost = self.HTTPMaximumConnectionsPerHost;
  copy.HTTPAdditionalHeaders = self.HTTPAdditionalHeaders;
  copy.HTTPShouldSetCookies = self.HTTPShouldSetCookies;
  copy.HTTPCookieAcceptPolicy = self.HTTPCookieAcceptPolicy;
  copy.HTTPCookieStorage = self.HTTPCookieStorage;
  copy.URLCredentialStorage = self.URLCredentialStorage;
  copy.URLCache = self.URLCache;
  copy.requestCachePolicy = self.requestCachePolicy;
  copy.protocolClasses = self.protocolClasses;
  copy.HTTPShouldUsePipelining = self.HTTPShouldUsePipelining;
  copy.allowsCellularAccess = self.allowsCellularAccess;
  copy.discretionary = self.discretionary;
  copy.networkServiceType = self.networkServiceType;
  return copy;
}

@end

// A request's hints, which are kept with its protocol properties so that copies have them.

#import <Foundation/Foundation.h>

static NSString *const serviceType = @"HeraldNetworkServiceType";
static NSString *const forbidsCellular = @"HeraldForbidsCellularAccess";
static NSString *const usesPipelining = @"HeraldUsesPipelining";

@implementation NSURLRequest (HeraldHints)

- (NSURLRequestNetworkServiceType)networkServiceType {
  return [[NSURLProtocol propertyForKey:serviceType inRequest:self] unsignedIntegerValue];
}

- (BOOL)allowsCellularAccess {
  return ![[NSURLProtocol propertyForKey:forbidsCellular inRequest:self] boolValue];
}

- (BOOL)HTTPShouldUsePipelining {
  return [[NSURLProtocol propertyForKey:usesPipelining inRequest:self] boolValue];
}

@end

@implementation NSMutableURLRequest (HeraldHints)
@dynamic networkServiceType, allowsCellularAccess, HTTPShouldUsePipelining;

- (void)setNetworkServiceType:(NSURLRequestNetworkServiceType)type {
  [NSURLProtocol setProperty:@(type) forKey:serviceType inRequest:self];
}

- (void)setAllowsCellularAccess:(BOOL)allows {
  [NSURLProtocol setProperty:@(!allows) forKey:forbidsCellular inRequest:self];
}

- (void)setHTTPShouldUsePipelining:(BOOL)uses {
  [NSURLProtocol setProperty:@(uses) forKey:usesPipelining inRequest:self];
}

@end

// A request's hints.

// EXTENDS: NSURLRequest.h

enum {
  NSURLNetworkServiceTypeResponsiveData = 6,
  NSURLNetworkServiceTypeAVStreaming = 8,
  NSURLNetworkServiceTypeResponsiveAV = 9
};

// A request keeps these hints, but they do not change how it is loaded.
@interface NSURLRequest (HeraldHints)
@property(readonly) NSURLRequestNetworkServiceType networkServiceType;
@property(readonly) BOOL allowsCellularAccess;
@property(readonly) BOOL HTTPShouldUsePipelining;
@end

@interface NSMutableURLRequest (HeraldHints)
@property NSURLRequestNetworkServiceType networkServiceType;
@property BOOL allowsCellularAccess;
@property BOOL HTTPShouldUsePipelining;
@end

#import <Foundation/Foundation.h>

#ifdef __cplusplus
#define XCT_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define XCT_EXPORT extern __attribute__((visibility("default")))
#endif

XCT_EXPORT NSString *const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) {
  XCTestErrorCodeTimeoutWhileWaiting,
  XCTestErrorCodeFailureWhileWaiting,
};

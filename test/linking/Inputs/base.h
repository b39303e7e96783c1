#include "test.h"

@protocol Valued
- (long)value;
@end

/// Has more ivars than this interface shows.
@interface Base : TestRoot <Valued>
- (long)sumOfHidden;
+ (SEL)valueSelector;
+ (Protocol *)valuedProtocol;
@end

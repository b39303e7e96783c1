// During +initialize, another thread can initialize other classes and use the whole runtime.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Inner : TestRoot
@end
@implementation Inner
+ (void)initialize {
  puts("Inner");
}
@end

@interface Outer : TestRoot
@end
@implementation Outer
+ (void)initialize {
  joinThread(startThread(^{
    id object = [makeSubclass([Inner class]) new], weak;
    addLongMethod([Inner class], numberedSelector(1), returnOne);
    objc_initWeak(&weak, object);
    @synchronized(object) {
      objc_setAssociatedObject(object, &weak, [Inner class], OBJC_ASSOCIATION_RETAIN);
    }
    [object release];
    objc_destroyWeak(&weak);
  }));
  puts("Outer");
}
@end

int main(void) {
  [Outer class];
  // CHECK: Inner
  // CHECK: Inner
  // CHECK: Outer
}

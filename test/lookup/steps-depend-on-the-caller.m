// Each way of looking up a method takes only its own steps: +initialize, resolver, forwarding.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Watched : TestRoot
@end
@implementation Watched
+ (void)initialize {
  puts("initialize");
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  show("resolver", selector);
  return NO;
}
- (long)present {
  return 1;
}
@end

int main(void) {
  Class cls = objc_getClass("Watched");
  show("method", class_getInstanceMethod(cls, @selector(present)) != NULL); // CHECK: method: 1
  show("responds", class_respondsToSelector(cls, @selector(present))); // CHECK: responds: 1

  IMP imp = class_getMethodImplementation(cls, @selector(present)); // CHECK: initialize
  show("IMP", CALL(imp, long)(nil, NULL)); // CHECK: IMP: 1

  show("no method", class_getInstanceMethod(cls, @selector(first)) == NULL);
  // CHECK: resolver: first
  // CHECK: no method: 1
  show("responds", class_respondsToSelector(cls, @selector(second)));
  // CHECK: resolver: second
  // CHECK: responds: 0
  show("forwards", class_getMethodImplementation(cls, @selector(third)) == (IMP)_objc_msgForward);
  // CHECK: resolver: third
  // CHECK: forwards: 1
}

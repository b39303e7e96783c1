// method_invoke calls the given method, with its own selector, whatever the receiver's class has.
// RUN: %build && %run %t | %check

#include "test.h"

#ifdef __aarch64__
#define method_invoke_stret method_invoke
#endif

@interface Base : TestRoot
@end
@implementation Base
- (double)add:(long)whole to:(double)part {
  show("_cmd", _cmd);
  return whole + part;
}
- (Large)large:(long)last {
  return (Large){{1, 2, 3, 4, 5, last}};
}
@end

@interface Derived : Base
@end
@implementation Derived
- (double)add:(long)whole to:(double)part {
  return -1;
}
@end

int main(void) {
  id object = [Derived new];
  Method add = class_getInstanceMethod([Base class], @selector(add:to:));
  show("sum", ((double (*)(id, Method, long, double))method_invoke)(object, add, 1, 0.5));
  // CHECK: _cmd: add:to:
  // CHECK: sum: 1.5

  Method large = class_getInstanceMethod([Base class], @selector(large:));
  show("large", ((Large(*)(id, Method, long))method_invoke_stret)(object, large, 6));
  // CHECK: large: 1 2 3 4 5 6

  // It is a call and not a message, so nil does not stop it.
  show("nil", ((double (*)(id, Method, long, double))method_invoke)(nil, add, 2, 0.5));
  // CHECK: _cmd: add:to:
  // CHECK: nil: 2.5
}

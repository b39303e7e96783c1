// Each unknown message goes to the resolver, and then to -forward:: unless a hook takes it.
// REQUIRES: gcc
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

@protocol Work
- (long)work;
@end

@interface Forwarder : TestRoot
@end
@implementation Forwarder
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  show("resolver", selector);
  return NO;
}
// clang-format off
- (void *)forward:(SEL)selector :(void *)frame {
  // clang-format on
  static long result = 7;
  show("forward", selector);
  return &result;
}
@end

static IMP bySelector(SEL selector) { return (IMP)returnOne; }

static IMP byReceiver(id receiver, SEL selector) { return (IMP)returnTwo; }

int main(void) {
  id object = [Forwarder new];
  show("result", [object work]);
  // CHECK: resolver: work
  // CHECK: forward: work
  // CHECK: result: 7
  __objc_msg_forward = bySelector;
  show("first hook", [object work]);
  // CHECK: resolver: work
  // CHECK: first hook: 1
  __objc_msg_forward2 = byReceiver;
  show("second hook", [object work]);
  // CHECK: resolver: work
  // CHECK: second hook: 2
}

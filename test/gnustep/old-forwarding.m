// An unknown message goes to -forward::, unless one of the older hooks takes it.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

@protocol Work
- (long)work;
@end

@interface Forwarder : TestRoot
@end
@implementation Forwarder
// clang-format off
- (void *)forward:(SEL)selector :(void *)frame {
  // clang-format on
  static long result = 7;
  show("forward", selector);
  return &result;
}
@end

static IMP bySelector(SEL selector) { return (IMP)returnOne; }

static struct objc_slot *bySlot(id receiver, SEL selector) {
  static struct objc_slot slot = {.method = (IMP)returnTwo};
  return &slot;
}

int main(void) {
  id object = [Forwarder new];
  show("result", [object work]);
  // CHECK: forward: work
  // CHECK: result: 7
  __objc_msg_forward = bySelector;
  show("GCC's hook", [object work]); // CHECK: GCC's hook: 1
  __objc_msg_forward3 = bySlot;
  show("GNUstep's hook", [object work]); // CHECK: GNUstep's hook: 2
}

// Foundation's two hooks replace resolving and forwarding, and their answers are never cached.
// UNSUPPORTED: apple, gcc
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

@protocol Work
- (long)work;
@end

@interface Thing : TestRoot
@end
@implementation Thing
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  puts("resolver");
  return NO;
}
@end

static id target;
static IMP answer;

static id findProxy(id receiver, SEL selector) { return target; }

static IMP forward(id receiver, SEL selector) {
  show("forward", selector);
  return answer;
}

static struct objc_slot *forwardBySlot(id receiver, SEL selector) {
  static struct objc_slot slot = {.method = (IMP)returnOne};
  return &slot;
}

int main(void) {
  objc_proxy_lookup = findProxy;
  __objc_msg_forward2 = forward;
  id thing = [Thing new];

  answer = (IMP)returnOne;
  show("result", [thing work]);
  // CHECK: forward: work
  // CHECK: result: 1
  answer = (IMP)returnTwo;
  show("result", [thing work]);
  // CHECK: forward: work
  // CHECK: result: 2

  __objc_msg_forward2 = NULL;
  __objc_msg_forward3 = forwardBySlot;
  show("by slot", [thing work]); // CHECK: by slot: 1

  Class real = makeSubclass([TestRoot class]);
  addLongMethod(real, @selector(work), returnThree);
  target = [real new];
  show("through the proxy", sendLong(thing, @selector(work))); // CHECK: through the proxy: 3
}

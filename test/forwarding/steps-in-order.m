// An unknown message goes to the resolver once, then each time to the target and then the handler.
// GCC's runtime asks the resolver each time, which gcc-steps-in-order.m holds.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

static id target;

@interface Proxy : TestRoot
@end
@implementation Proxy
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  show("resolver", selector);
  return NO;
}
- (id)forwardingTargetForSelector:(SEL)selector {
  show("target for", selector);
  return target;
}
+ (id)forwardingTargetForSelector:(SEL)selector {
  show("class's target for", selector);
  return target;
}
@end

static long handle(id self, SEL _cmd) {
  show("handler", object_getClass(self));
  return 9;
}

int main(void) {
  objc_setForwardHandler((void *)handle, NULL);
  Class real = makeSubclass([TestRoot class]);
  SEL work = @selector(work);
  addLongMethod(real, work, returnOne);
  id proxy = [Proxy new];

  target = [real new];
  show("result", sendLong(proxy, work));
  // CHECK: resolver: work
  // CHECK: target for: work
  // CHECK: result: 1

  show("result", sendLong([Proxy class], work));
  // CHECK: class's target for: work
  // CHECK: result: 1

  target = nil;
  show("result", sendLong(proxy, work));
  // CHECK: target for: work
  // CHECK: handler: Proxy
  // CHECK: result: 9

  target = proxy;
  show("result", sendLong(proxy, work));
  // CHECK: target for: work
  // CHECK: handler: Proxy
  // CHECK: result: 9

  show("cached", cachedImp([Proxy class], work) != NULL); // CHECK: cached: 1
  addLongMethod([Proxy class], work, returnTwo);
  show("once it exists", sendLong(proxy, work)); // CHECK: once it exists: 2
}

// A forwarded message finds errno as its sender left it, also when sent through the forwarding IMP.
// RUN: %build && %run %t | %check

#include "test.h"

#include <errno.h>

static id target;

@interface Real : TestRoot
@end
@implementation Real
- (long)lastError {
  return errno;
}
@end

@interface Proxy : TestRoot
@end
@implementation Proxy
- (id)forwardingTargetForSelector:(SEL)selector {
  errno = 99;
  return target;
}
@end

int main(void) {
  target = [Real new];
  id proxy = [Proxy new];
  errno = 5;
  show("sent", sendLong(proxy, @selector(lastError))); // CHECK: sent: 5
  errno = 6;
  show("called", CALL(_objc_msgForward, long)(proxy, @selector(lastError))); // CHECK: called: 6
}

// A method finds errno as its sender left it, after +initialize, and after forwarding of either kind.
// RUN: %build && %run %t | %check

#include "test.h"

#include <errno.h>

static id target;

@interface Real : TestRoot
@end
@implementation Real
+ (void)initialize {
  errno = 98;
}
+ (long)lastError {
  return errno;
}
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
  id real = objc_getClass("Real");
  errno = 4;
  show("first", sendLong(real, @selector(lastError))); // CHECK: first: 4
  target = [Real new];
  id proxy = [Proxy new];
  errno = 5;
  show("sent", sendLong(proxy, @selector(lastError))); // CHECK: sent: 5
  errno = 6;
  show("called", CALL(_objc_msgForward, long)(proxy, @selector(lastError))); // CHECK: called: 6
}

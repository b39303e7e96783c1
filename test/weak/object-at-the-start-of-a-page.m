// A weak load holds an object with its own -retain alive, also if the object starts a page.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

static int isAliveInside;

@interface Traced : TestRoot
@end
@implementation Traced
- (instancetype)retain {
  isAliveInside = [self retainCount] > 1;
  return [super retain];
}
@end

int main(void) {
  Class cls = objc_allocateClassPair([Traced class], "Aligned", 0);
  class_addIvar(cls, "page", 1, 12, "c");
  objc_registerClassPair(cls);
  id object = [cls new], weak;
  show("offset in its page", (uintptr_t)object % 4096); // CHECK: offset in its page: 0
  objc_initWeak(&weak, object);
  objc_release(objc_loadWeakRetained(&weak));
  show("held during -retain", isAliveInside); // CHECK: held during -retain: 1
  [object release];
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
  objc_destroyWeak(&weak);
}

// objc_setProperty makes a mutable copy if its last argument is 2, and does not retain that again.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/objc-abi.h>

@interface Value : TestRoot {
@public
  Value *held;
}
@end
@implementation Value
- (id)mutableCopyWithZone:(void *)zone {
  puts("mutable copy");
  return [Value new];
}
@end

int main(void) {
  Value *owner = [Value new];
  objc_setProperty(owner, NULL, (char *)&owner->held - (char *)owner, owner, YES, 2);
  // CHECK: mutable copy
  show("is a copy", owner->held != owner); // CHECK: is a copy: 1
  show("count", [owner->held retainCount]); // CHECK: count: 1
}

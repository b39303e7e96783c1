// GNUstep's small objects dispatch on their low three bits, and a tag can be taken only once.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Number : TestRoot
@end
@implementation Number
- (long)value {
  return (intptr_t)self >> 3;
}
@end

@interface Negated : Number
@end
@implementation Negated
- (long)value {
  return -[super value];
}
@end

static Number *small(long value, long tag) { return (id)(value << 3 | tag); }

int main(void) {
  show("first", objc_registerSmallObjectClass_np([Number class], 1)); // CHECK: first: 1
  show("clash", objc_registerSmallObjectClass_np([Negated class], 1)); // CHECK: clash: 0
  show("another tag", objc_registerSmallObjectClass_np([Negated class], 6));
  // CHECK: another tag: 1

  // The payload's lowest bit must not affect the class.
  for (int round = 0; round < 2; round++)
    printf("%ld %ld %ld %ld\n", [small(0, 1) value], [small(21, 1) value], [small(20, 6) value],
           [small(21, 6) value]);
  // CHECK-COUNT-2: 0 21 -20 -21
  show("class", object_getClass(small(5, 6))); // CHECK: class: Negated

  objc_release(objc_retain(small(5, 1)));
  show("retained", objc_retain(small(5, 1)) == small(5, 1)); // CHECK: retained: 1
}

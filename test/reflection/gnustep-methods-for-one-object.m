// A method added to one object lives in exactly one hidden subclass, which object_getClass skips.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
- (long)value {
  return 1;
}
@end

int main(void) {
  Thing *special = [Thing new], *ordinary = [Thing new];
  object_addMethod_np(special, @selector(value), (IMP)returnTwo, "q16@0:8");
  object_addMethod_np(special, @selector(extra), (IMP)returnOne, "q16@0:8");
  printf("%ld %ld\n", [special value], [ordinary value]); // CHECK: 2 1
  object_replaceMethod_np(special, @selector(value), (IMP)returnThree, "q16@0:8");
  show("replaced", [special value]); // CHECK: replaced: 3

  Class hidden = *(Class *)special;
  show("class", object_getClass(special)); // CHECK: class: Thing
  show("above the hidden class", ((Class *)hidden)[1]); // CHECK: above the hidden class: Thing
  [special release];
  show("live", liveObjects()); // CHECK: live: 1
}

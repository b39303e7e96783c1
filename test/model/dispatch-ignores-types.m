// A method is found by its name alone, whatever the type strings say.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Signed : TestRoot
@end
@implementation Signed
- (long)at:(long)index {
  return 1;
}
@end

@interface Unsigned : Signed
@end
@implementation Unsigned
- (long)at:(unsigned long)index {
  return 2;
}
@end

int main(void) {
  Signed *object = [Unsigned new];
  show("override", [object at:0]); // CHECK: override: 2

  SEL count = sel_registerName("count");
  addLongMethod([Unsigned class], count, returnOne);
  IMP old = class_replaceMethod([Unsigned class], count, (IMP)returnTwo, "Q16@0:8");
  show("found the old one", old == (IMP)returnOne); // CHECK: found the old one: 1
  show("replaced", sendLong(object, count)); // CHECK: replaced: 2

  SEL untyped = sel_registerName("untyped");
  show("added",
       class_addMethod([Signed class], untyped, (IMP)returnThree, OBJC_ABI_APPLE ? NULL : "v"));
  // CHECK: added: 1
  show("whatever its types", sendLong(object, untyped)); // CHECK: whatever its types: 3
}

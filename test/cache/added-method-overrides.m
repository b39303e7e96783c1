// A method added at run time replaces what the class and its subclasses had already looked up.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Base : TestRoot
@end
@implementation Base
- (long)value {
  return 1;
}
+ (long)value {
  return 1;
}
@end

@interface Middle : Base
@end
@implementation Middle
@end

@interface Caller : Middle
@end
@implementation Caller
- (long)value {
  return 100 + [super value];
}
@end

static void override(id middle, id leaf, id sibling) {
  SEL value = @selector(value);
  printf("%ld %ld %ld\n", [middle value], [leaf value], [sibling value]);
  addLongMethod(object_getClass(middle), value, returnTwo);
  printf("%ld %ld %ld\n", [middle value], [leaf value], [sibling value]);
  show("added twice", addLongMethod(object_getClass(middle), value, returnThree));
  IMP old = class_replaceMethod(object_getClass(leaf), value, (IMP)returnThree, "q16@0:8");
  show("leaf had one", old != NULL);
  printf("%ld %ld %ld\n", [middle value], [leaf value], [sibling value]);
}

int main(void) {
  Class middle = makeSubclass([Base class]);
  Class leaf = makeSubclass(middle), sibling = makeSubclass([Base class]);
  override([middle new], [leaf new], [sibling new]);
  // CHECK: 1 1 1
  // CHECK: 2 2 1
  // CHECK: added twice: 0
  // APPLE: leaf had one: 0
  // APPLE: 2 3 1
  // GNUSTEP: leaf had one: 0
  // GNUSTEP: 2 3 1
  // GCC: leaf had one: 1
  // GCC: 3 3 1
  override(middle, leaf, sibling);
  // CHECK: 1 1 1
  // CHECK: 2 2 1
  // CHECK: added twice: 0
  // APPLE: leaf had one: 0
  // APPLE: 2 3 1
  // GNUSTEP: leaf had one: 0
  // GNUSTEP: 2 3 1
  // GCC: leaf had one: 1
  // GCC: 3 3 1

  Caller *caller = [Caller new];
  show("super before", [caller value]); // CHECK: super before: 101
  addLongMethod([Middle class], @selector(value), returnTwo);
  show("super after", [caller value]); // CHECK: super after: 102
}

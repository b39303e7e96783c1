// Replacing or exchanging methods, or changing a class or superclass, shows in the very next send.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Base : TestRoot
@end
@implementation Base
- (long)left {
  return 10;
}
- (long)right {
  return 20;
}
+ (long)kind {
  return 30;
}
@end

@interface Other : TestRoot
@end
@implementation Other
- (long)left {
  return 70;
}
- (long)right {
  return 80;
}
+ (long)kind {
  return 90;
}
@end

static void report(const char *label, id object) {
  printf("%s: %ld %ld %ld\n", label, [object left], [object right], [[object class] kind]);
}

int main(void) {
  Class middle = makeSubclass([Base class]);
  id object = [makeSubclass(middle) new];
  Method left = class_getInstanceMethod([Base class], @selector(left));
  Method right = class_getInstanceMethod([Base class], @selector(right));
  report("start", object); // CHECK: start: 10 20 30

  method_exchangeImplementations(left, right);
  report("exchanged", object); // CHECK: exchanged: 20 10 30
  method_setImplementation(left, (IMP)returnOne);
  report("set", object); // CHECK: set: 1 10 30
  class_replaceMethod([Base class], @selector(right), (IMP)returnTwo, "q16@0:8");
  report("replaced", object); // CHECK: replaced: 1 2 30

  show("was", class_setSuperclass(middle, [Other class])); // CHECK: was: Base
  report("new superclass", object); // CHECK: new superclass: 70 80 90
  class_replaceMethod([Other class], @selector(left), (IMP)returnThree, "q16@0:8");
  report("changed there", object); // CHECK: changed there: 3 80 90

  object_setClass(object, [Base class]);
  report("new class", object); // CHECK: new class: 1 2 30
}

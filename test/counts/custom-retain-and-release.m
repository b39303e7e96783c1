// objc_retain and objc_release honour an override, however and whenever the class came by it.
// RUN: %build && %run %t | %check

#include "test.h"

static id loudRetain(id self, SEL _cmd) {
  printf(" retain");
  return self;
}

static void loudRelease(id self, SEL _cmd) { printf(" release"); }

@interface Custom : TestRoot
@end
@implementation Custom
- (instancetype)retain {
  return loudRetain(self, _cmd);
}
- (oneway void)release {
  loudRelease(self, _cmd);
}
@end

static void use(const char *label, id object) {
  printf("%s:", label);
  objc_release(objc_retain(object));
  puts("");
}

int main(void) {
  use("plain", [TestRoot new]); // CHECK: plain:
  use("compiled", [Custom new]); // CHECK: compiled: retain release
  use("inherited", [makeSubclass([Custom class]) new]); // CHECK: inherited: retain release

  Class middle = makeSubclass([TestRoot class]);
  id direct = [middle new], below = [makeSubclass(middle) new];
  use("before", below); // CHECK: before:
  class_addMethod(middle, sel_registerName("retain"), (IMP)loudRetain, "@16@0:8");
  use("added", direct); // CHECK: added: retain
  use("added above", below); // CHECK: added above: retain

  Class moved = makeSubclass([TestRoot class]);
  id adopted = [moved new];
  use("before", adopted); // CHECK: before:
  class_setSuperclass(moved, [Custom class]);
  use("new superclass", adopted); // CHECK: new superclass: retain release
}

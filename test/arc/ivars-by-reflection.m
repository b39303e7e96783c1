// object_setIvar, object_getIvar and object_copy respect the ownership that ARC gave each ivar.
// REQUIRES: apple || gnustep
// RUN: %clang -fobjc-arc -DARC_PART -c %s -o %t.o
// RUN: %build %t.o && %run %t | %check

#include "test.h"

#ifdef ARC_PART
@interface Holder : TestRoot {
  id strong;
  long gap;
  __weak id weak;
  __unsafe_unretained id unretained;
}
@end
@implementation Holder
@end
#else
int main(void) {
  Class cls = objc_getClass("Holder");
  Ivar strong = class_getInstanceVariable(cls, "strong");
  Ivar weak = class_getInstanceVariable(cls, "weak");
  Ivar unretained = class_getInstanceVariable(cls, "unretained");
  id holder = [cls new], value = [TestRoot new];

  object_setIvar(holder, weak, value);
  object_setIvar(holder, unretained, value);
  show("not retained", [value retainCount]); // CHECK: not retained: 1
  object_setIvar(holder, strong, value);
  show("retained", [value retainCount]); // CHECK: retained: 2
  @autoreleasepool {
    show("read", object_getIvar(holder, weak) == value); // CHECK: read: 1
  }

  id copy = object_copy(holder, 0);
  show("copied", [value retainCount]); // CHECK: copied: 3
  [value release];
  object_setIvar(holder, strong, nil);
  object_setIvar(copy, strong, nil);
  show("cleared", !object_getIvar(holder, weak) && !object_getIvar(copy, weak));
  // CHECK: cleared: 1

#ifdef __NEXT_RUNTIME__
  printf("layouts: %02x %02x\n", *class_getIvarLayout(cls), *class_getWeakIvarLayout(cls));
  // APPLE: layouts: 01 21
  show("weak", _class_getIvarMemoryManagement(cls, weak) == objc_ivar_memoryWeak); // APPLE: weak: 1
#endif
}
#endif

// A class that cannot be changed or disposed of is reported, and stays as it was.
// UNSUPPORTED: gcc
// RUN: %build && %run %t 2>&1 | %check

#include "test.h"

@interface Unused : TestRoot
@end
@implementation Unused
@end

// Finds the class without realizing it, which a lookup by name would do.
static Class unusedClass(void) {
  Class *classes = objc_copyClassList(NULL), *cls = classes;
  while (strcmp(class_getName(*cls), "Unused") != 0)
    cls++;
  Class found = *cls;
  free(classes);
  return found;
}

int main(void) {
  Class parent = objc_allocateClassPair([TestRoot class], "Parent", 0);
  Class rival = objc_allocateClassPair([TestRoot class], "Parent", 0);
  class_setIvarLayout(parent, (const uint8_t *)"\x11");
  class_setWeakIvarLayout(parent, (const uint8_t *)"\x21");
  objc_registerClassPair(parent);
  objc_registerClassPair(rival);
  // CHECK: objc[{{.*}}]: another class has taken the name Parent {{.*}}

  class_setIvarLayout(parent, (const uint8_t *)"\x31");
  // CHECK: objc[{{.*}}]: cannot set the ivar layout of Parent, which is already registered.
  printf("%x %x\n", *class_getIvarLayout(parent), *class_getWeakIvarLayout(parent));
  // CHECK: 11 21

  objc_disposeClassPair([TestRoot class]);
  // CHECK: objc[{{.*}}]: cannot dispose of class TestRoot {{.*}} did not make it.
  Class child = makeSubclass(parent);
  objc_disposeClassPair(parent);
  // CHECK: objc[{{.*}}]: cannot dispose of class Parent {{.*}} it still has subclasses{{.*}}
  objc_duplicateClass(child, "Twin", 0);
  objc_disposeClassPair(child);
  // CHECK: objc[{{.*}}]: cannot dispose of class Subclass1 {{.*}} with a duplicate.
  Class early = objc_allocateClassPair([TestRoot class], "Early", 0);
  objc_duplicateClass(early, "EarlyTwin", 0);
  objc_disposeClassPair(early);
  // CHECK: objc[{{.*}}]: cannot dispose of class Early {{.*}} with a duplicate.
  Class adopter = makeSubclass([TestRoot class]);
  class_setSuperclass(unusedClass(), adopter);
  objc_disposeClassPair(adopter);
  // CHECK: objc[{{.*}}]: cannot dispose of class Subclass2 {{.*}} it still has subclasses{{.*}}
  show("still there", objc_lookUpClass("Parent") == parent); // CHECK: still there: 1
}

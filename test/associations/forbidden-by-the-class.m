// A class's metadata can forbid associations, for its subclasses too.
// REQUIRES: apple
// RUN: %build && %aborts %t | FileCheck %s

#include "apple-metadata.h"

DEFINE_CLASS(Strict, NULL);
LIST_IN("objc_classlist", StrictClass);

int main(void) {
  enum { ForbidsAssociations = 1 << 10 };
  StrictData.flags |= ForbidsAssociations;
  id object = [makeSubclass(objc_getClass("Strict")) new];
  printf("object: %p\n", object); // CHECK: object: [[ADDRESS:0x[0-9a-f]+]]
  objc_setAssociatedObject(object, "key", object, OBJC_ASSOCIATION_ASSIGN);
  // CHECK: {{.*}} [[ADDRESS]]: its class, Subclass1, forbids
}

// A disposed class's name, aliases and tag lead nowhere, even once another class has its memory.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  enum { kTag = 7 };
  Class first = objc_allocateClassPair([TestRoot class], "First", 0);
  objc_registerClassPair(first);
  class_registerAlias_np(first, "Nick");
  class_registerAlias_np(first, "Other");
  class_registerAlias_np([TestRoot class], "Lasting");
  objc_registerSmallObjectClass_np(first, kTag);
  show("alias", objc_getClass("Nick")); // CHECK: alias: First
  show("tag", object_getClass((id)kTag)); // CHECK: tag: First

  objc_disposeClassPair(first);
  Class next = makeSubclass([TestRoot class]);
  printf("%d %d %d %d\n", !objc_getClass("First"), !objc_getClass("Nick"), !alias_getClass("Other"),
         !object_getClass((id)kTag));
  // CHECK: 1 1 1 1
  show("another's alias", objc_getClass("Lasting")); // CHECK: another's alias: TestRoot

  class_registerAlias_np(next, "Nick");
  show("given again", objc_getClass("Nick") == next); // CHECK: given again: 1
}

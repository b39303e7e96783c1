// Replacing a method with null code changes nothing, and the GNU dialects add no such method.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class parent = makeSubclass([TestRoot class]), child = makeSubclass(parent);
  addLongMethod(parent, @selector(value), returnTwo);
  show("old code", class_replaceMethod(parent, @selector(value), NULL, "q@:") != NULL);
  // CHECK: old code: 0
  show("value", sendLong([child new], @selector(value))); // CHECK: value: 2

  show("added", class_addMethod(child, @selector(value), NULL, "q@:"));
  // APPLE: added: 1
  // GNU: added: 0
  show("inherits", class_getMethodImplementation(child, @selector(value)) == (IMP)returnTwo);
  // APPLE: inherits: 0
  // GNU: inherits: 1
}

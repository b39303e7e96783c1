// Hooks supply the classes that a lookup by name does not find, latest first, with no lock held.
// RUN: %build && %run %t | %check

#include "test.h"

static objc_hook_getClass belowFirst, belowSecond;

static BOOL first(const char *name, Class *result) {
  show("first", name);
  if (strcmp(name, "Supplied") != 0)
    return belowFirst(name, result);
  *result = objc_allocateClassPair([TestRoot class], name, 0);
  objc_registerClassPair(*result);
  return YES;
}

static BOOL second(const char *name, Class *result) {
  show("second", name);
  return belowSecond(name, result);
}

int main(void) {
  objc_setHook_getClass(first, &belowFirst);
  objc_setHook_getClass(second, &belowSecond);
  show("result", objc_getClass("TestRoot")); // CHECK: result: TestRoot
  show("result", objc_getClass("Unknown"));
  // CHECK: second: Unknown
  // CHECK: first: Unknown
  // CHECK: result: Nil
  show("result", objc_getClass("Supplied"));
  // CHECK: second: Supplied
  // CHECK: first: Supplied
  // CHECK: result: Supplied
  show("again", objc_getClass("Supplied")); // CHECK: again: Supplied
}

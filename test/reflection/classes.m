// A compiled class can be found by name and in the class lists, and describes itself.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot {
  char byte;
}
@end
@implementation Thing
@end

static long occurrences(Class *classes, long count) {
  long found = 0;
  for (long i = 0; i < count; i++)
    found += classes[i] == [Thing class];
  return found;
}

int main(void) {
  Class cls = objc_getClass("Thing");
  show("looked up", objc_lookUpClass("Thing")); // CHECK: looked up: Thing
  show("required", objc_getRequiredClass("Thing")); // CHECK: required: Thing
  show("metaclass", objc_getMetaClass("Thing")); // CHECK: metaclass: meta Thing
  show("unknown", objc_getClass("Unknown")); // CHECK: unknown: Nil
  show("superclass", class_getSuperclass(cls)); // CHECK: superclass: TestRoot
  printf("%d %d\n", object_isClass(cls), object_isClass([cls new])); // CHECK: 1 0
  show("size", class_getInstanceSize(cls));
  // APPLE: size: 16
  // GNU: size: {{9|16}}

  show("version", class_getVersion(cls)); // CHECK: version: 0
  class_setVersion(cls, 42);
  show("version", class_getVersion(cls)); // CHECK: version: 42

  unsigned count;
  Class *classes = objc_copyClassList(&count);
  show("in the copied list", occurrences(classes, count)); // CHECK: in the copied list: 1
  show("terminator", classes[count]); // CHECK: terminator: Nil
  show("same count", objc_getClassList(NULL, 0) == count); // CHECK: same count: 1
  memset(classes, 0, count * sizeof *classes);
  objc_getClassList(classes, 1);
  show("past the capacity", classes[1]); // CHECK: past the capacity: Nil
  objc_getClassList(classes, count);
  show("in the filled list", occurrences(classes, count)); // CHECK: in the filled list: 1
  free(classes);
}

// A class can be duplicated, built in the caller's memory, or read from unlisted metadata.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "apple-metadata.h"

@interface Original : TestRoot
@end
@implementation Original
- (long)value {
  return 1;
}
@end

static struct {
  uint32_t entrySize, count;
  struct MethodEntry entry;
} methods = {24, 1, {"value", "q16@0:8", (IMP)returnThree}};
DEFINE_CLASS(Unlisted, &methods);

static void report(const char *name) {
  show(name, sendLong([objc_getClass(name) new], @selector(value)));
}

int main(void) {
  Class duplicate = objc_duplicateClass([Original class], "Duplicate", 0);
  report("Duplicate"); // CHECK: Duplicate: 1
  class_replaceMethod(duplicate, @selector(value), (IMP)returnTwo, "q16@0:8");
  report("Duplicate"); // CHECK: Duplicate: 2
  report("Original"); // CHECK: Original: 1
  show("superclass", class_getSuperclass(duplicate)); // CHECK: superclass: TestRoot

  static _Alignas(16) char memory[2][OBJC_MAX_CLASS_SIZE];
  Class placed =
      objc_initializeClassPair([Original class], "Placed", (Class)memory[0], (Class)memory[1]);
  objc_registerClassPair(placed);
  show("in place", (char *)placed == memory[0]); // CHECK: in place: 1
  report("Placed"); // CHECK: Placed: 1

  show("unread", objc_getClass("Unlisted")); // CHECK: unread: Nil
  objc_readClassPair((Class)&UnlistedClass, &(objc_image_info){});
  report("Unlisted"); // CHECK: Unlisted: 3
}

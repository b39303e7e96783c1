// A class of a GNU ABI is refused a constant cache, since the selectors' aliases are not yet known.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, @selector(value), returnTwo);
  show("made", class_preoptimizeCache_np(cls)); // CHECK: made: 0
  show("value", sendLong([cls new], @selector(value))); // CHECK: value: 2
}

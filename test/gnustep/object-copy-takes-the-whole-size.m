// libobjc2's object_copy takes the size of the whole object, and GCC's that of its extra bytes.
// RUN: %build && %run %t | %check

#include "test.h"

#include <malloc.h>

int main(void) {
  enum { kSize = 4096 };
  Class cls = objc_allocateClassPair([TestRoot class], "Big", 0);
  class_addIvar(cls, "bytes", kSize - sizeof(id), 3, "c");
  objc_registerClassPair(cls);
  char *object = (char *)class_createInstance(cls, kSize);
  object[kSize - 1] = 7;
  char *copy = (char *)object_copy((id)object, kSize);
  show("copied", copy[kSize - 1]); // CHECK: copied: 7
  show("sizes", malloc_usable_size(copy - sizeof(id)) / kSize);
  // GNUSTEP: sizes: 1
  // GCC: sizes: 2
  object_dispose((id)object);
  object_dispose((id)copy);
}

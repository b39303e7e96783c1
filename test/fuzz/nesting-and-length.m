// A type nested beyond the limit is refused in words, and any length within it is read.
// It would take too long under these.
// UNSUPPORTED: qemu, sanitizer
// RUN: %build && %run %t | %check
// RUN: %aborts %t 257 | FileCheck %s --check-prefix=REFUSED
// RUN: %aborts %t 1000000 | FileCheck %s --check-prefix=REFUSED
// REFUSED: cannot measure the type encoding "{a={a={{.*}}": it is nested more than 256 deep.

#include "test.h"

#include <objc/encoding.h>

static char *repeat(const char *head, const char *open, const char *middle, const char *close,
                    long count) {
  static char text[8 << 20];
  char *end = stpcpy(text, head);
  for (long i = 0; i < count; i++)
    end = stpcpy(end, open);
  end = stpcpy(end, middle);
  for (long i = 0; i < count; i++)
    end = stpcpy(end, close);
  return text;
}

static char *nested(long depth) { return repeat("", "{a=", "i", "}", depth - 1); }

int main(int argc, char **argv) {
  show("size", objc_sizeof_type(nested(argc > 1 ? atol(argv[1]) : 256))); // CHECK: size: 4

  // A million of each, so that a reader that took quadratic time would never finish.
  const long many = 1000000;
  show("skipped", *objc_skip_typespec(nested(many)) == 0); // CHECK: skipped: 1
  show("pointer", objc_sizeof_type(repeat("", "^", "i", "", many))); // CHECK: pointer: 8

  struct objc_struct_layout layout;
  long members = 0;
  objc_layout_structure(repeat("{a=", "i", "}", "", many), &layout);
  while (objc_layout_structure_next_member(&layout))
    members++;
  show("members", members); // CHECK: members: 1000000

  Class cls = makeSubclass([TestRoot class]);
  class_addMethod(cls, @selector(wide), (IMP)returnOne, repeat("v@:", "i", "", "", many));
  show("arguments", method_getNumberOfArguments(class_getInstanceMethod(cls, @selector(wide))));
  // CHECK: arguments: 1000002

  unsigned count;
  class_addProperty(cls, "wide", &(objc_property_attribute_t){"T", repeat("", ",N", "", "", many)},
                    1);
  free(property_copyAttributeList(class_getProperty(cls, "wide"), &count));
  show("attributes", count); // CHECK: attributes: 1000001
}

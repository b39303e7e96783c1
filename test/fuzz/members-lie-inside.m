// Walking a structure's members reads the same text as measuring it, even if a member has two names.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/encoding.h>

int main(void) {
  const char *type = "{Odd=\"one\"\"two\"S}";
  show("size", objc_sizeof_type(type)); // CHECK: size: 2

  struct objc_struct_layout layout;
  objc_layout_structure(type, &layout);
  while (objc_layout_structure_next_member(&layout)) {
    unsigned offset;
    objc_layout_structure_get_info(&layout, &offset, NULL, NULL);
    show("offset", offset); // CHECK: offset: 0
  }
}

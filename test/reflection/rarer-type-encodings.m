// Complex numbers, vectors, bit-fields and qualifiers are read as the compiler means them.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/encoding.h>

int main(void) {
  show("complex", objc_sizeof_type("jd")); // CHECK: complex: 16
  show("vector", objc_alignof_type("![32,32f]")); // CHECK: vector: 32
  show("void", objc_sizeof_type("v"));
  // APPLE: void: 0
  // GNUSTEP: void: 0
  // GCC: void: 1
  show("Apple's bits", objc_sizeof_type("{a=b30b3}")); // CHECK: Apple's bits: 8
  show("GNU's bits", objc_sizeof_type("{a=b0C3b3C5}")); // CHECK: GNU's bits: 1
  show("aligned", objc_aligned_size("[3s]")); // CHECK: aligned: 6
  show("promoted", objc_promoted_size("[3s]")); // CHECK: promoted: 8

  show("qualifiers", objc_get_type_qualifiers("OVi") == (_F_BYCOPY | _F_ONEWAY));
  // CHECK: qualifiers: 1
  show("unqualified", objc_skip_type_qualifiers("rn^i")); // CHECK: unqualified: ^i
  show("after the offset", objc_skip_offset("+16@")); // CHECK: after the offset: @
  show("after a block", objc_skip_typespec("@?<v@?>i")); // CHECK: after a block: i
  show("after bits", objc_skip_typespec("b0I3d")); // CHECK: after bits: d

  struct objc_struct_layout layout;
  unsigned size, alignment;
  objc_layout_structure("{a=cd}", &layout);
  while (objc_layout_structure_next_member(&layout)) {
  }
  objc_layout_finish_structure(&layout, &size, &alignment);
  printf("%u %u\n", size, alignment); // CHECK: 16 8
}

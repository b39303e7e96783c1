// The size and alignment read from a type encoding are the compiler's own.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/encoding.h>

struct Padded {
  signed char tag;
  double real;
  short pair[3];
};
union Either {
  char text[9];
  long number;
};
struct Nested {
  signed char tag;
  struct Padded padded[2];
  union Either either;
  struct Nested *next;
  long double extended;
};

#define AGREES(Type)                                                                               \
  (objc_sizeof_type(@encode(Type)) == sizeof(Type) &&                                              \
   objc_alignof_type(@encode(Type)) == _Alignof(Type))

int main(void) {
  printf("%d %d %d %d %d\n", AGREES(char), AGREES(long), AGREES(id), AGREES(SEL),
         AGREES(long double));
  // CHECK: 1 1 1 1 1
  printf("%d %d %d %d\n", AGREES(int[5]), AGREES(struct Padded), AGREES(union Either),
         AGREES(struct Nested));
  // CHECK: 1 1 1 1
  show("next argument", objc_skip_argspec("r^{Point=dd}16i24")); // CHECK: next argument: i24

  struct objc_struct_layout layout;
  objc_layout_structure(@encode(struct Padded), &layout);
  while (objc_layout_structure_next_member(&layout)) {
    unsigned offset, alignment;
    const char *type;
    objc_layout_structure_get_info(&layout, &offset, &alignment, &type);
    printf(" %c@%u", *type, offset);
  }
  puts(""); // CHECK: c@0 d@8 [@16
}

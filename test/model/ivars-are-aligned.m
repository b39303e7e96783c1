// Ivars get their alignment, up to 16 bytes, whether compiled or added at run time.
// RUN: %build && %run %t | %check

#include "test.h"

typedef float Vector __attribute__((vector_size(16)));

@interface Odd : TestRoot {
  char byte;
}
@end
@implementation Odd
@end

@interface Wide : Odd {
@public
  Vector vector;
  char gap;
  long double extended;
  struct {
    char tag;
    __int128 number;
  } nested;
  char last[3] __attribute__((aligned(16)));
}
@end
@implementation Wide
@end

static uintptr_t past(void *pointer, size_t alignment) {
  volatile uintptr_t address = (uintptr_t)pointer;
  return address % alignment;
}

int main(void) {
  long misaligned = 0, overlaps = 0;
  for (size_t extra = 0; extra < 64; extra++) {
    Wide *object = class_createInstance([Wide class], extra);
    misaligned += past(&object->vector, 16) || past(&object->extended, 16) ||
                  past(&object->nested, 16) || past(object->last, 16);
    overlaps += (char *)object_getIndexedIvars(object) < object->last + 3;
  }
  show("misaligned", misaligned); // CHECK: misaligned: 0
  show("extra bytes overlap", overlaps); // CHECK: extra bytes overlap: 0

  const char *types[] = {"c", "D", "s", "d", "C", "i"};
  const uint8_t log2Sizes[] = {0, 4, 1, 3, 0, 2};
  Class cls = objc_allocateClassPair([Odd class], "Assembled", 0);
  for (int i = 0; i < 6; i++)
    class_addIvar(cls, types[i], 1 << log2Sizes[i], log2Sizes[i], types[i]);
  objc_registerClassPair(cls);

  char *object = (char *)[cls new];
  ptrdiff_t end = ivar_getOffset(class_getInstanceVariable(cls, "byte")) + 1;
  long sound = 0;
  for (int i = 0; i < 6; i++) {
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable(cls, types[i]));
    sound += offset >= end && !past(object + offset, 1 << log2Sizes[i]);
    end = offset + (1 << log2Sizes[i]);
  }
  show("added soundly", sound); // CHECK: added soundly: 6
  show("inside", (size_t)end <= class_getInstanceSize(cls)); // CHECK: inside: 1
}

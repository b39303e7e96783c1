// A large instance is zero, and takes memory only where it is used, however it is aligned.
// Under qemu the resident memory is the emulator's.
// UNSUPPORTED: sanitizer, qemu
// RUN: %build && %run %t | %check

#include "test.h"

enum { kSize = 1 << 20, kCount = 100 };

static void makeMany(const char *name, int alignmentLog2) {
  Class cls = objc_allocateClassPair([TestRoot class], name, 0);
  class_addIvar(cls, "buffer", kSize, alignmentLog2, "c");
  objc_registerClassPair(cls);
  ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable(cls, "buffer"));

  long before = residentBytes();
  id objects[kCount];
  for (int i = 0; i < kCount; i++)
    objects[i] = [cls new];
  show("mostly untouched", residentBytes() - before < kCount * (long)kSize / 4);
  for (int i = 0; i < kCount; i++)
    [objects[i] release];

  long dirty = 0;
  for (int round = 0; round < 4; round++) {
    char *buffer = (char *)[cls new] + offset;
    for (long i = 0; i < kSize; i++)
      dirty += buffer[i]++ != 0;
    [(id)(buffer - offset) release];
  }
  show("dirty bytes", dirty);
}

int main(void) {
  makeMany("Plain", 3);
  // CHECK: mostly untouched: 1
  // CHECK: dirty bytes: 0
  makeMany("Aligned", 6);
  // CHECK: mostly untouched: 1
  // CHECK: dirty bytes: 0
}

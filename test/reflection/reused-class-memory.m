// A class that is made in the memory of a disposed one starts with zeroed, aligned extra bytes and
// none of the other's methods.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  long dirty = 0, misaligned = 0, inherited = 0;
  for (size_t extra = 1; extra < 20000; extra += extra / 3 + 1) {
    for (int round = 0; round < 3; round++) {
      Class cls = objc_allocateClassPair([TestRoot class], "Reused", extra);
      objc_registerClassPair(cls);
      unsigned char *bytes = object_getIndexedIvars((id)cls);
      for (size_t i = 0; i < extra; i++)
        dirty += bytes[i] != 0;
      memset(bytes, 0xff, extra);
      misaligned += (uintptr_t)cls % 16 != 0;

      id object = [cls new];
      inherited += class_respondsToSelector(cls, @selector(value));
      addLongMethod(cls, @selector(value), returnTwo);
      inherited += sendLong(object, @selector(value)) != 2;
      [object release];
      objc_disposeClassPair(cls);
    }
  }
  printf("%ld %ld %ld\n", dirty, misaligned, inherited); // CHECK: 0 0 0
}

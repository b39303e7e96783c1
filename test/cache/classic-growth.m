// With OBJC_CACHE_POLICY=classic a cache grows by objc4's rule for the CPU, and starts again empty.
// RUN: %build && OBJC_CACHE_POLICY=classic %run %t | %check

#include "test.h"

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  for (long i = 0; i < 13; i++)
    addLongMethod(cls, numberedSelector(i), returnOne);
  id object = [cls alloc];

  for (long i = 0; i < 13; i++) {
    sendLong(object, numberedSelector(i));
    int occupied;
    free(class_copyImpCache(cls, &occupied));
    printf(" %d/%u", occupied, class_getCacheCapacity_np(cls));
  }
  puts("");
  // X86_64: 1/4 2/4 1/8 2/8 3/8 4/8 5/8 1/16 2/16 3/16 4/16 5/16 6/16
  // AARCH64: 1/4 2/4 3/4 4/4 1/8 2/8 3/8 4/8 5/8 6/8 7/8 8/8 1/16
}

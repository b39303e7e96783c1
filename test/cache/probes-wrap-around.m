// Hits and misses come out right in small, crowded tables, wherever the selectors happen to hash.
// RUN: %build && %run %t | %check
// RUN: OBJC_CACHE_POLICY=classic %run %t | %check

#include "test.h"

int main(void) {
  long right = 0, badCapacities = 0;
  for (long first = 0; first < 300 * 16; first += 16) {
    Class cls = makeSubclass([TestRoot class]);
    for (long i = first; i < first + 16; i++)
      addLongMethod(cls, numberedSelector(i), returnSelectorNumber);
    id object = [cls alloc];

    // After each new selector, the two before it must still be found.
    for (long i = first + 2; i < first + 16; i++) {
      for (long back = 0; back < 3; back++)
        right += sendLong(object, numberedSelector(i - back)) == i - back;
      badCapacities += __builtin_popcount(class_getCacheCapacity_np(cls)) != 1;
    }
  }
  show("right", right); // CHECK: right: 12600
  show("not a power of two", badCapacities); // CHECK: not a power of two: 0
}

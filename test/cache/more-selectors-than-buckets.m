// A cache stops growing at 65,536 buckets, and selectors beyond that still reach their methods.
// It has one thread, and would take too long under TSan.
// REQUIRES: O2
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check
// RUN: OBJC_CACHE_POLICY=classic %run %t | %check

#include "test.h"

enum { Classes = 140, MethodsEach = 500, Count = Classes * MethodsEach };
static SEL selectors[Count];

int main(void) {
  Class cls = [TestRoot class];
  for (long i = 0; i < Count; i++) {
    if (i % MethodsEach == 0)
      cls = makeSubclass(cls);
    selectors[i] = numberedSelector(i);
    addLongMethod(cls, selectors[i], returnSelectorNumber);
  }

  id object = [cls new];
  long right = 0;
  for (int round = 0; round < 2; round++)
    for (long i = 0; i < Count; i++)
      right += sendLong(object, selectors[i]) == i;
  show("right", right); // CHECK: right: 140000
  show("capacity", class_getCacheCapacity_np(cls)); // CHECK: capacity: 65536

  class_replaceMethod(cls, selectors[Count - 1], (IMP)returnOne, "q16@0:8");
  show("changed when full", sendLong(object, selectors[Count - 1])); // CHECK: changed when full: 1
}

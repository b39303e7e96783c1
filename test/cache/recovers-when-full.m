// However many selectors a class has been asked about, it goes on caching the ones in use.
// It has one thread, and would take too long under TSan.
// REQUIRES: O2
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check
// RUN: OBJC_CACHE_POLICY=classic %run %t | %check

#include "test.h"

enum { kMany = 120000 };

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  id object = [cls new];
  addLongMethod(cls, @selector(late), returnOne);
  addLongMethod(cls, @selector(later), returnTwo);

  long found = 0;
  for (long i = 0; i < kMany; i++)
    found += class_respondsToSelector(cls, numberedSelector(i));
  show("found", found); // CHECK: found: 0
  sendLong(object, @selector(late));
  show("cached at once", cachedImp(cls, @selector(late)) != NULL); // CHECK: cached at once: 1

  long right = 0;
  for (long i = 0; i < kMany; i++) {
    addLongMethod(cls, numberedSelector(i), returnSelectorNumber);
    right += sendLong(object, numberedSelector(i)) == i;
  }
  show("right", right); // CHECK: right: 120000
  for (long i = 0; i < 2 * kMany; i++)
    sendLong(object, @selector(later));
  show("cached again", cachedImp(cls, @selector(later)) != NULL); // CHECK: cached again: 1

  class_replaceMethod(cls, @selector(later), (IMP)returnThree, "q16@0:8");
  show("changed", sendLong(object, @selector(later))); // CHECK: changed: 3
  [object release];
  objc_disposeClassPair(cls);
}

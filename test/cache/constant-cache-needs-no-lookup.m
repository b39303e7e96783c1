// No method of a constant cache takes the slow lookup, not even on its first send.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

// Changes the method lists behind the cache's back, so that only a slow lookup sees the change.
static long sendsFromCache(BOOL constant) {
  Class cls = makeSubclass([TestRoot class]);
  Method methods[100];
  for (long i = 0; i < 100; i++) {
    addLongMethod(cls, numberedSelector(i), returnOne);
    methods[i] = class_getInstanceMethod(cls, numberedSelector(i));
  }
  id object = [cls alloc];
  if (constant)
    class_preoptimizeCache_np(cls);

  long fromCache = 0;
  for (long i = 0; i < 100; i++) {
    _method_setImplementationRawUnsafe(methods[i], (IMP)returnTwo);
    fromCache += sendLong(object, numberedSelector(i)) == 1;
  }
  return fromCache;
}

int main(void) {
  show("ordinary", sendsFromCache(NO)); // CHECK: ordinary: 0
  show("constant", sendsFromCache(YES)); // CHECK: constant: 100
}

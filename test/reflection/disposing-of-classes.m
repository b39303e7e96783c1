// A disposed class frees its name and memory, and leaves no method to the next at its address.
// UNSUPPORTED: sanitizer, gcc
// RUN: %build && %run %t | %check

#include "test.h"

static _Atomic long wrong;

static void useAndDispose(const char *prefix, long serial) {
  char name[32];
  snprintf(name, sizeof name, "%s%ld", prefix, serial);
  Class cls = objc_allocateClassPair([TestRoot class], name, 0);
  class_addIvar(cls, "field", 8, 3, "q");
  addLongMethod(cls, @selector(value), serial % 2 ? returnTwo : returnOne);
  objc_registerClassPair(cls);

  id object = [objc_lookUpClass(name) new];
  wrong += sendLong(object, @selector(value)) != 1 + serial % 2;
  [object release];
  objc_disposeClassPair(cls);
  wrong += objc_lookUpClass(name) != Nil;
}

int main(void) {
  for (long i = 0; i < 2000; i++)
    useAndDispose("Reused", i % 2);

  long before = residentBytes();
  for (long i = 0; i < 30000; i++)
    useAndDispose("Passing", i);
  show("grew under 1 MB", residentBytes() - before < 1 << 20); // CHECK: grew under 1 MB: 1

  runThreads(3, ^(long thread) {
    for (long i = 0; i < 2000; i++)
      useAndDispose("Racing", thread * 2000 + i);
  });
  show("wrong", wrong); // CHECK: wrong: 0
}

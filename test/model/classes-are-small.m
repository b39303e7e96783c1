// A class costs memory for its own methods only, however many selectors the program has.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

enum { Selectors = 100000 };
static SEL selectors[Selectors];

static long bytesPerClass(long classes, long methods) {
  long before = residentBytes();
  for (long c = 0; c < classes; c++) {
    Class cls = makeSubclass([TestRoot class]);
    for (long m = 0; m < methods; m++)
      addLongMethod(cls, selectors[c + m * (Selectors / methods)], returnOne);
    id object = [cls new];
    sendLong(object, selectors[c]);
    [object release];
  }
  return (residentBytes() - before) / classes;
}

int main(void) {
  for (long i = 0; i < Selectors; i++)
    selectors[i] = numberedSelector(i);
  show("1 method, under 4 KB", bytesPerClass(5000, 1) < 4096); // CHECK: 1 method, under 4 KB: 1
  show("20, under 16 KB", bytesPerClass(1000, 20) < 16384); // CHECK: 20, under 16 KB: 1
}

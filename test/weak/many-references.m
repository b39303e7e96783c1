// Weak references stay right as their neighbours in the table die, and one object can have many.
// RUN: %build && %run %t | %check

#include "test.h"

enum { Count = 30000 };
static id objects[Count], weak[Count];

static long countRight(void) {
  long right = 0;
  for (long i = 0; i < Count; i++) {
    id loaded = objc_loadWeakRetained(&weak[i]);
    right += loaded == objects[i];
    objc_release(loaded);
  }
  return right;
}

int main(void) {
  for (long i = 0; i < Count; i++)
    objc_initWeak(&weak[i], objects[i] = [TestRoot new]);
  for (long i = 0; i < Count; i += 2) {
    [objects[i] release];
    objects[i] = nil;
  }
  show("after half died", countRight()); // CHECK: after half died: 30000

  id popular = [TestRoot new];
  for (long i = 0; i < Count; i += 2)
    objc_storeWeak(&weak[i], objects[i] = popular);
  show("sharing one object", countRight()); // CHECK: sharing one object: 30000

  [popular release];
  for (long i = 0; i < Count; i += 2)
    objects[i] = nil;
  show("after that died", countRight()); // CHECK: after that died: 30000
}

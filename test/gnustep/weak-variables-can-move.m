// A weak variable still works after its bytes have moved, as they do in Foundation's collections.
// RUN: %build && %run %t | %check

#include "test.h"

static int holds(id *variable, id object) {
  id loaded = objc_loadWeakRetained(variable);
  objc_release(loaded);
  return loaded == object;
}

int main(void) {
  id object = [TestRoot new], old[2];
  objc_initWeak(&old[0], object);
  objc_initWeak(&old[1], object);

  // What realloc does, except that the old place can still be looked at.
  id moved[2], reused = (id)&moved;
  memcpy(moved, old, sizeof old);
  old[0] = old[1] = reused;

  show("moved", holds(&moved[0], object)); // CHECK: moved: 1
  objc_destroyWeak(&moved[1]);
  [object release];
  show("live", liveObjects()); // CHECK: live: 0
  show("cleared", holds(&moved[0], nil)); // CHECK: cleared: 1
  show("old place untouched", old[0] == reused && old[1] == reused);
  // CHECK: old place untouched: 1
  objc_destroyWeak(&moved[0]);
}

// A weak variable is cleared only by the object that it now holds, and never after it is destroyed.
// RUN: %build && %run %t | %check

#include "test.h"

static int holds(id *variable, id object) {
  id loaded = objc_loadWeakRetained(variable);
  objc_release(loaded);
  return loaded == object;
}

int main(void) {
  id first = [TestRoot new], second = [TestRoot new];
  id reassigned, destroyed, original, copied, moved;
  objc_initWeak(&reassigned, first);
  objc_storeWeak(&reassigned, second);
  objc_initWeak(&destroyed, first);
  objc_destroyWeak(&destroyed);
  destroyed = first;
  objc_initWeak(&original, first);
  objc_copyWeak(&copied, &original);
  objc_moveWeak(&moved, &original);
  printf("copied %d, moved %d\n", holds(&copied, first), holds(&moved, first));
  // CHECK: copied 1, moved 1

  objc_release(first);
  printf("cleared %d %d\n", holds(&copied, nil), holds(&moved, nil)); // CHECK: cleared 1 1
  show("reassigned", holds(&reassigned, second)); // CHECK: reassigned: 1
  show("left alone", destroyed == first); // CHECK: left alone: 1

  void *pool = objc_autoreleasePoolPush();
  objc_loadWeak(&reassigned);
  objc_release(second);
  show("kept by objc_loadWeak", liveObjects()); // CHECK: kept by objc_loadWeak: 1
  objc_autoreleasePoolPop(pool);
  show("cleared", holds(&reassigned, nil)); // CHECK: cleared: 1
}

// A returned object that nobody claims belongs to the pool that was innermost when it was returned.
// RUN: %build && %run %t | %check

#include "test.h"

NOINLINE static id makeObject(void) { return objc_autoreleaseReturnValue([TestRoot new]); }

int main(void) {
  void *outer = objc_autoreleasePoolPush();
  id first = makeObject();
  objc_autoreleasePoolPop(objc_autoreleasePoolPush());
  show("after an inner pool", liveObjects()); // CHECK: after an inner pool: 1

  makeObject();
  show("two in a row", liveObjects()); // CHECK: two in a row: 2
  objc_retainAutoreleasedReturnValue(first);
  objc_autoreleasePoolPop(outer);
  show("only the retained one", liveObjects()); // CHECK: only the retained one: 1
  objc_release(first);

  joinThread(startThread(^{
    makeObject();
  }));
  show("after thread exit", liveObjects()); // CHECK: after thread exit: 0
}

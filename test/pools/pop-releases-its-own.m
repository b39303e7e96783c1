// A pop releases what came after its push, once for each autorelease, and closes inner pools.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  void *outer = objc_autoreleasePoolPush();
  [[TestRoot new] autorelease];
  void *inner = objc_autoreleasePoolPush();
  id repeated = [TestRoot new];
  for (long i = 0; i < 70000; i++)
    objc_retainAutorelease(repeated);
  [[TestRoot new] autorelease];
  show("pushed", liveObjects()); // CHECK: pushed: 3

  objc_autoreleasePoolPop(inner);
  show("inner popped", liveObjects()); // CHECK: inner popped: 2
  show("count", [repeated retainCount]); // CHECK: count: 1
  [repeated autorelease];

  for (long i = 0; i < 5000; i++) {
    objc_autoreleasePoolPush();
    [[TestRoot new] autorelease];
  }
  objc_autoreleasePoolPop(outer);
  show("outer popped", liveObjects()); // CHECK: outer popped: 0
}

// A pool can be emptied by a pop, used on and popped again, as GNUstep's Foundation does.
// UNSUPPORTED: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  void *outer = objc_autoreleasePoolPush();
  id kept = [[TestRoot new] autorelease];
  void *token = objc_autoreleasePoolPush();
  for (int round = 0; round < 3; round++) {
    [[TestRoot new] autorelease];
    printf("pending %lu", objc_arc_autorelease_count_np());
    objc_autoreleasePoolPop(token);
    printf(", then live %ld\n", liveObjects());
  }
  // CHECK-COUNT-3: pending 2, then live 1
  show("for one object", objc_arc_autorelease_count_for_object_np(kept));
  // CHECK: for one object: 1
  objc_autoreleasePoolPop(outer);
  show("live", liveObjects()); // CHECK: live: 0

  objc_autoreleasePoolPush();
  [[TestRoot new] autorelease];
  objc_autoreleasePoolPop(NULL);
  show("after a null token", liveObjects()); // CHECK: after a null token: 0
}

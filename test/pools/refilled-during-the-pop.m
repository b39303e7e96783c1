// What -dealloc autoreleases during a pop goes with that pop, wherever the pool lies in its page.
// RUN: %build && %run %t | %check

#include "test.h"

static void autoreleaseSome(long count) {
  for (long i = 0; i < count; i++)
    [[TestRoot new] autorelease];
}

@interface Prolific : TestRoot
@end
@implementation Prolific
- (void)dealloc {
  autoreleaseSome(600);
  [super dealloc];
}
@end

int main(void) {
  long wrong = 0;
  void *outer = objc_autoreleasePoolPush();
  for (long waiting = 0; waiting < 1100; waiting++) {
    void *inner = objc_autoreleasePoolPush();
    autoreleaseSome(1);
    [[Prolific new] autorelease];
    objc_autoreleasePoolPop(inner);
    wrong += liveObjects() != waiting;
    autoreleaseSome(1);
  }
  objc_autoreleasePoolPop(outer);
  show("wrong pops", wrong); // CHECK: wrong pops: 0
  show("live", liveObjects()); // CHECK: live: 0
}

// A weak reference that a uniquing table makes to an entry, while another thread releases that
// entry for the last time, is refused or cleared.
// REQUIRES: gnustep
// RUN: %build && %run %t | %check

#include "test.h"

static pthread_mutex_t tableLock = PTHREAD_MUTEX_INITIALIZER;
static id entry;

@interface Unique : TestRoot
@end
@implementation Unique
- (void)dealloc {
  pthread_mutex_lock(&tableLock);
  entry = nil;
  pthread_mutex_unlock(&tableLock);
  [super dealloc];
}
@end

enum { Rounds = 500 };
static _Atomic long started, finished;

int main(void) {
  pthread_t releaser = startThread(^{
    for (long round = 1; round <= Rounds; round++) {
      WAIT_UNTIL(started == round);
      objc_release(entry);
      finished = round;
    }
  });
  long dangling = 0;
  for (long round = 1; round <= Rounds; round++) {
    id weak;
    pthread_mutex_lock(&tableLock);
    entry = [Unique new];
    started = round;
    for (volatile long delay = round; delay > 0;)
      delay = delay - 1;
    objc_initWeakOrNil(&weak, entry);
    pthread_mutex_unlock(&tableLock);
    WAIT_UNTIL(finished == round);
    // The next object would take the same address, and a stale reference would find it.
    id successor = [TestRoot new];
    dangling += objc_loadWeakRetained(&weak) != nil;
    objc_destroyWeak(&weak);
    [successor release];
  }
  joinThread(releaser);
  show("dangling", dangling); // CHECK: dangling: 0
}

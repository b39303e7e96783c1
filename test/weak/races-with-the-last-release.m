// A weak load that races with stores and the last release gives a live object or nil.
// RUN: %build && %run %t | %check

#include "test.h"

static id weak;
static _Atomic long finishedWriters, liveLoads, lostLoads, dyingLoads, repeatedDeallocs;

@interface Target : TestRoot {
@public
  _Atomic int deallocs;
}
@end

@implementation Target
- (void)dealloc {
  repeatedDeallocs += deallocs++;
  [super dealloc];
}
@end

int main(void) {
  runThreads(4, ^(long thread) {
    if (thread < 2) {
      for (long i = 0; i < 40000; i++) {
        id target = [Target new];
        id own;
        objc_initWeak(&own, target);
        objc_storeWeak(&weak, target);
        // The first target lives until a reader has had one, so that the readers do race.
        WAIT_UNTIL(liveLoads);
        id loaded = objc_loadWeakRetained(&own);
        lostLoads += loaded != target;
        objc_release(loaded);
        objc_destroyWeak(&own);
        objc_release(target);
      }
      finishedWriters++;
    }
    while (finishedWriters < 2) {
      Target *target = objc_loadWeakRetained(&weak);
      liveLoads += target != nil;
      dyingLoads += target && target->deallocs;
      objc_release(target);
    }
  });
  show("lost loads", lostLoads); // CHECK: lost loads: 0
  show("dying loads", dyingLoads); // CHECK: dying loads: 0
  show("repeated deallocs", repeatedDeallocs); // CHECK: repeated deallocs: 0
  show("live", liveObjects()); // CHECK: live: 0
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
}

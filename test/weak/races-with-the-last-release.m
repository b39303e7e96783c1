// A weak load that races with stores and the last release gives a live object or nil.
// RUN: %build && %run %t | %check

#include "test.h"

static id weak;
static _Atomic long finishedWriters, dyingLoads, repeatedDeallocs;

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
        objc_storeWeak(&weak, target);
        objc_release(target);
      }
      finishedWriters++;
    }
    while (finishedWriters < 2) {
      Target *target = objc_loadWeakRetained(&weak);
      dyingLoads += target && target->deallocs;
      objc_release(target);
    }
  });
  show("dying loads", dyingLoads); // CHECK: dying loads: 0
  show("repeated deallocs", repeatedDeallocs); // CHECK: repeated deallocs: 0
  show("live", liveObjects()); // CHECK: live: 0
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
}

// Under ARC a block outlives its frame, owns its captures, and can be held weakly.
// UNSUPPORTED: gcc
// RUN: %build -fobjc-arc && %run %t | %check

#include "test.h"

typedef long (^Counter)(void);

NOINLINE static Counter makeCounter(long start) {
  __block long count = start;
  __block id byReference = [TestRoot new];
  id byValue = [TestRoot new];
  return ^{
    return byValue != byReference ? ++count : 0;
  };
}

static Counter strong;

int main(void) {
  __weak Counter weak;
  @autoreleasepool {
    weak = strong = makeCounter(10);
    strong();
    show("count", weak()); // CHECK: count: 12
  }
  show("live", liveObjects()); // CHECK: live: 2
  strong = nil;
  show("live", liveObjects()); // CHECK: live: 0
  show("cleared", weak == nil); // CHECK: cleared: 1
}

// Threads that copy and release one heap block neither free it early nor leak it.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  id object = [TestRoot new];
  id (^block)(void) = Block_copy(^{
    return object;
  });
  [object release];
  runThreads(3, ^(long thread) {
    for (long i = 0; i < 50000; i++)
      Block_release(Block_copy(block));
  });
  show("live", liveObjects()); // CHECK: live: 1
  Block_release(block);
  show("live", liveObjects()); // CHECK: live: 0
}

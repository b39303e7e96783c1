// Threads that retain and release one object, through the overflow and back, lose no count.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  id object = [TestRoot new];
  runThreads(3, ^(long thread) {
    for (long depth = 1; depth < 300000; depth *= 4) {
      for (long i = 0; i < depth; i++)
        objc_retain(object);
      for (long i = 0; i < depth; i++)
        objc_release(object);
    }
  });
  show("count", [object retainCount]); // CHECK: count: 1
  objc_release(object);
  show("live", liveObjects()); // CHECK: live: 0
}

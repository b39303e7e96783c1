// @synchronized keeps other threads out, on an instance or a class, and across a change of class.
// RUN: %build && %run %t | %check

#include "test.h"

static volatile long total;
static _Atomic int entered;

static long countUnder(id lock) {
  total = 0;
  runThreads(4, ^(long thread) {
    for (long i = 0; i < 20000; i++) {
      @synchronized(lock) {
        long before = total;
        if (i % 1000 == 0)
          sched_yield();
        total = before + 1;
      }
    }
  });
  return total;
}

int main(void) {
  id object = [TestRoot new];
  show("instance", countUnder(object)); // CHECK: instance: 80000
  show("class", countUnder(makeSubclass([TestRoot class]))); // CHECK: class: 80000

  void (^enter)(void) = ^{
    @synchronized(object) {
      entered = 1;
    }
  };
  pthread_t thread;
  @synchronized(object) {
    object_setClass(object, makeSubclass([TestRoot class]));
    thread = startThread(enter);
    letOthersRun();
    show("while held", entered); // CHECK: while held: 0
  }
  joinThread(thread);
  show("afterwards", entered); // CHECK: afterwards: 1
}

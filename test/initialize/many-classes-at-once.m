// Threads that meet 1,000 new classes from both ends initialize each exactly once.
// RUN: %build && %run %t | %check

#include "test.h"

enum { Count = 1000 };
static Class classes[Count];
static _Atomic long runs;

@interface Counted : TestRoot
@end
@implementation Counted
+ (void)initialize {
  runs++;
}
@end

int main(void) {
  for (long i = 0; i < Count; i++)
    classes[i] = makeSubclass([Counted class]);
  runs = 0;
  runThreads(4, ^(long thread) {
    for (long i = 0; i < Count; i++) {
      id object = [classes[thread % 2 ? i : Count - 1 - i] new];
      @synchronized(object) {
      }
      [object release];
    }
  });
  show("runs", runs); // CHECK: runs: 1000
}

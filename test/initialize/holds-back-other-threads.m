// No thread's message overtakes +initialize, even one to a subclass that has finished its own.
// RUN: %build && %run %t | %check

#include "test.h"

static _Atomic int runs, memberUsed, finished, overtook;

@interface Cluster : TestRoot
@end
@interface Member : Cluster
@end

@implementation Cluster
+ (void)initialize {
  runs++;
  [Member class];
  memberUsed = 1;
  letOthersRun();
  finished = 1;
}
+ (int)finished {
  return finished;
}
@end

@implementation Member
+ (void)initialize {
}
@end

int main(void) {
  runThreads(6, ^(long thread) {
    if (thread < 3) {
      overtook += ![Cluster finished];
    } else {
      WAIT_UNTIL(memberUsed);
      overtook += ![Member finished];
    }
  });
  show("runs", runs); // CHECK: runs: 1
  show("overtook", overtook); // CHECK: overtook: 0
}

// When a thread is cancelled inside +initialize, those that wait for the class go on.
// RUN: %build && %run %t | %check

#include "test.h"

static _Atomic int entries;

@interface Stuck : TestRoot
@end
@implementation Stuck
+ (void)initialize {
  for (entries++;; sched_yield())
    pthread_testcancel();
}
@end

int main(void) {
  pthread_t first = startThread(^{
    [Stuck class];
  });
  WAIT_UNTIL(entries);
  pthread_t waiter = startThread(^{
    show("the waiter got", [Stuck class]);
  });
  letOthersRun();
  puts("cancelling"); // CHECK: cancelling
  pthread_cancel(first);
  joinThread(waiter); // CHECK: the waiter got: Stuck
  show("cancelled", joinThread(first) == PTHREAD_CANCELED); // CHECK: cancelled: 1
  show("entries", entries); // CHECK: entries: 1
}

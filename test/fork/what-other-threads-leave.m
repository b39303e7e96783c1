// In the child of a fork, another thread's @synchronized is free, and a root class whose +initialize
// that thread was running can be used.
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check

#include "test.h"

#include <sys/wait.h>

static _Atomic int isInside, hasForked;

__attribute__((objc_root_class))
@interface SlowRoot {
  Class isa;
}
@end
@implementation SlowRoot
+ (void)initialize {
  isInside = 1;
  WAIT_UNTIL(hasForked);
}
+ (int)answer {
  return 42;
}
@end

int main(void) {
  id guard = [TestRoot new];
  pthread_t thread = startThread(^{
    @synchronized(guard) {
      [SlowRoot answer];
    }
  });
  WAIT_UNTIL(isInside);
  if (fork() == 0) {
    @synchronized(guard) {
      show("in the child", [SlowRoot answer]); // CHECK: in the child: 42
    }
    _exit(0);
  }
  int status = -1;
  wait(&status);
  hasForked = 1;
  joinThread(thread);
  show("status", status); // CHECK: status: 0
  [guard release];
}

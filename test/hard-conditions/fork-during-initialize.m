// The child of a fork cannot finish another thread's +initialize, and says so instead of waiting.
// RUN: %build && %run %t 2>&1 | grep -v '^qemu:' | %check

#include "test.h"

#include <sys/resource.h>
#include <sys/wait.h>

static _Atomic int isInside, hasForked;

@interface Slow : TestRoot
@end
@implementation Slow
+ (void)initialize {
  isInside = 1;
  WAIT_UNTIL(hasForked);
}
@end

int main(void) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  pthread_t thread = startThread(^{
    [Slow class];
  });
  WAIT_UNTIL(isInside);
  if (fork() == 0) {
    show("another class", [makeSubclass([TestRoot class]) class]);
    // CHECK: another class: Subclass1
    [Slow class];
    // CHECK: objc[{{.*}}]: +[Slow initialize] was running on another thread when fork() {{.*}}
    _exit(0);
  }
  int status;
  wait(&status);
  hasForked = 1;
  joinThread(thread);
  show("aborted", WTERMSIG(status) == SIGABRT); // CHECK: aborted: 1
  show("in the parent", [Slow class]); // CHECK: in the parent: Slow
}

// libdispatch's two variables are set, so that it puts an autorelease pool round each job.
// RUN: %build -rdynamic && %run %t | %check

#include "test.h"

void *(*_dispatch_begin_NSAutoReleasePool)(void);
void (*_dispatch_end_NSAutoReleasePool)(void *);

int main(void) {
  void *pool = _dispatch_begin_NSAutoReleasePool();
  [[TestRoot new] autorelease];
  show("in the job", liveObjects()); // CHECK: in the job: 1
  _dispatch_end_NSAutoReleasePool(pool);
  show("after it", liveObjects()); // CHECK: after it: 0
}

// The child of a fork can use an atomic C++ property that another thread was copying.
// REQUIRES: apple || gnustep
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check

#include "test.h"

#include <atomic>
#include <sys/wait.h>

static std::atomic<bool> isInside, hasForked;

struct Slow {
  int number = 0;
  Slow() = default;
  Slow(const Slow &other) : number(other.number) {}
  Slow &operator=(const Slow &other) {
    if (!isInside.exchange(true))
      WAIT_UNTIL(hasForked);
    number = other.number;
    return *this;
  }
};

@interface Holder : TestRoot
@property(atomic) Slow value;
@end
@implementation Holder
@synthesize value;
@end

int main() {
  Holder *holder = [Holder new];
  Slow seven;
  seven.number = 7;
  pthread_t thread = startThread(^{
    holder.value = Slow();
  });
  WAIT_UNTIL(isInside);
  if (fork() == 0) {
    holder.value = seven;
    show("in the child", holder.value.number); // CHECK: in the child: 7
    _exit(0);
  }
  wait(nullptr);
  hasForked = true;
  joinThread(thread);
  [holder release];
}

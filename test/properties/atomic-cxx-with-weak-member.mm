// Atomic C++ properties whose copies use weak references do not deadlock with one another.
// REQUIRES: apple || gnustep
// RUN: %build -fobjc-arc && %run %t | %check

#include "test.h"

struct Link {
  __weak id target;
};

@interface Holder : TestRoot
@property(atomic) Link link;
@end
@implementation Holder
@end

enum { Count = 64 };
static Holder *holders[2][Count];

int main() {
  // Made by one thread, so that both threads' objects share locks.
  for (auto &row : holders)
    for (Holder *__strong &holder : row)
      holder = [Holder new];
  runThreads(2, ^(long index) {
    for (int round = 0; round < 10; round++)
      for (Holder *holder : holders[index])
        for (Holder *target : holders[index])
          holder.link = Link{target};
  });
  show("last target", holders[1][0].link.target == holders[1][Count - 1]); // CHECK: last target: 1
}

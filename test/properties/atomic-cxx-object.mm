// An atomic property of C++ type is copied by its own operators, and never while half assigned.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

struct Pair {
  long first = 0, second = 0;
  Pair() = default;
  Pair(long value) : first(value), second(value) {}
  Pair(const Pair &other) : first(other.first), second(other.second) {}
  Pair &operator=(const Pair &other) {
    first = other.first;
    if (first % 64 == 0)
      sched_yield();
    second = other.second;
    return *this;
  }
};

@interface Holder : TestRoot
@property(atomic) Pair pair;
@end
@implementation Holder
@end

int main() {
  Holder *holder = [Holder new];
  static long torn;
  runThreads(2, ^(long thread) {
    for (long i = 1; i <= 10000; i++) {
      if (thread == 0) {
        holder.pair = Pair(i);
      } else {
        Pair pair = holder.pair;
        torn += pair.first != pair.second;
      }
    }
  });
  show("torn", torn); // CHECK: torn: 0
  show("last", holder.pair.second); // CHECK: last: 10000
}

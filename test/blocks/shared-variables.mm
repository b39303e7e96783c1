// A __block variable moves to the heap once, is shared by all its users, and dies with the last.
// RUN: %build && %run %t | %check

#include "test.h"

struct Counter {
  long value = 0;
  const char *place = "stack";
  Counter() = default;
  Counter(const Counter &other) : value(other.value), place("heap") { puts("copied"); }
  ~Counter() { show("destroyed", place); }
};

static long (^increment)(void), (^current)(void);

NOINLINE static void makeBlocks() {
  __block Counter counter;
  counter.value = 10;
  increment = Block_copy(^{
    return ++counter.value;
  });
  current = Block_copy(^{
    return counter.value;
  });
  counter.value += 5;
}

int main() {
  makeBlocks();
  // CHECK: copied
  // CHECK: destroyed: stack
  increment();
  Block_release(increment);
  show("shared", current()); // CHECK: shared: 16
  Block_release(current); // CHECK: destroyed: heap
}

// Thousands of locks can be held at once, and locking short-lived objects does not use up memory.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

enum { Held = 3000 };
static id objects[Held];

int main(void) {
  for (long i = 0; i < Held; i++)
    objc_sync_enter(objects[i] = [TestRoot new]);
  long unlocked = 0;
  for (long i = 0; i < Held; i++) {
    unlocked += objc_sync_exit(objects[i]) == OBJC_SYNC_SUCCESS;
    [objects[i] release];
  }
  show("unlocked", unlocked); // CHECK: unlocked: 3000

  long before = residentBytes();
  for (long i = 0; i < 200000; i++) {
    id object = [TestRoot new];
    @synchronized(object) {
    }
    [object release];
  }
  show("grew under 2 MB", residentBytes() - before < 2 << 20); // CHECK: grew under 2 MB: 1
}

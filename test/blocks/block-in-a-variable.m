// Without ARC, a __block variable that moves to the heap copies the block in it only on libobjc2.
// It lets go of that copy, and never of a block that it was given later.
// RUN: %build && %run %t | %check

#include "test.h"

typedef void * (^Reader)(void);

static void *original;

static NOINLINE Reader readerOfBlockThatHolds(id object) {
  __block id (^inner)(void) = ^{
    return object;
  };
  original = (void *)inner;
  return Block_copy(^{
    return (void *)inner;
  });
}

static NOINLINE void recurse(id object) {
  __block void (^count)(int) = NULL;
  count = Block_copy(^(int left) {
    if (left && object)
      count(left - 1);
  });
  count(3);
  Block_release(count);
}

int main(void) {
  id object = [TestRoot new];
  Reader reader = readerOfBlockThatHolds(object);
  printf("copied: %d, owners: %lu\n", reader() != original, [object retainCount]);
  // APPLE: copied: 0, owners: 1
  // GCC: copied: 0, owners: 1
  // GNUSTEP: copied: 1, owners: 2
  Block_release(reader);
  show("released", [object retainCount]); // CHECK: released: 1
  recurse(object);
  show("after recursion", [object retainCount]); // CHECK: after recursion: 1
  [object release];
}

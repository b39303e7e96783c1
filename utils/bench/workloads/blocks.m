// Blocks through the C functions.

#include "objects.h"

#include <Block.h>

typedef long (^Block)(void);

static inline void copyCallRelease(Block block, long expected) {
  Block copy = Block_copy(block);
  CHECK(copy != block && copy() == expected);
  Block_release(copy);
}

WORKLOAD(copyBlock) {
  long serial = 0;
  REPEAT {
    long captured = ++serial;
    Block block = ^{
      return captured;
    };
    copyCallRelease(block, serial);
  }
  checkNothingLeaked();
}

WORKLOAD(copyBlockWithObject) {
  id object = [Mortal new];
  Block block = ^{
    return (long)object;
  };
  REPEAT { copyCallRelease(block, (long)object); }
  checkNothingLeaked();
  checkLastReleases(&object, 1);
}

WORKLOAD(copyBlockWithVariable) {
  REPEAT {
    __block long shared = 0;
    Block block = ^{
      return ++shared;
    };
    copyCallRelease(block, 1);
    CHECK(shared == 1);
  }
  checkNothingLeaked();
}

WORKLOAD(copyHeapBlock) {
  id object = [Mortal new];
  Block block = Block_copy(^{
    return (long)object;
  });
  REPEAT {
    Block copy = Block_copy(block);
    CHECK(copy == block);
    Block_release(copy);
  }
  Block_release(block);
  checkLastReleases(&object, 1);
}

WORKLOAD(sendToBlock) {
  IMP imp = imp_implementationWithBlock(^(id self, long total) {
    return total + 1;
  });
  CHECK(class_addMethod([Plain class], @selector(blockStep:), imp, STEP_TYPES));
  id object = [Plain new];
  long total = 0;
  REPEAT { total = sendStep(object, @selector(blockStep:), total); }
  CHECK(total == bench->done);
}

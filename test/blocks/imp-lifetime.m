// A block's IMP owns a heap copy of the block until imp_removeBlock.
// RUN: %build && %run %t | %check

#include "test.h"

NOINLINE static IMP makeImp(id captured) {
  return imp_implementationWithBlock(^(id self) {
    return captured;
  });
}

int main(void) {
  id first = [TestRoot new], second = [TestRoot new];
  IMP firstImp = makeImp(first), secondImp = makeImp(second);
  [first release];
  [second release];
  show("live", liveObjects()); // CHECK: live: 2
  show("called", CALL(firstImp, id)(nil, NULL) == first); // CHECK: called: 1
  show("its block", ((id(^)(id))imp_getBlock(secondImp))(nil) == second); // CHECK: its block: 1

  show("removed", imp_removeBlock(firstImp)); // CHECK: removed: 1
  show("live", liveObjects()); // CHECK: live: 1
  show("gone", imp_getBlock(firstImp) == nil); // CHECK: gone: 1
  show("an ordinary IMP", imp_getBlock((IMP)returnOne) || imp_removeBlock((IMP)returnOne));
  // CHECK: an ordinary IMP: 0
}

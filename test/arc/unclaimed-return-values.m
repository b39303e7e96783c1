// A returned object that nobody claims belongs to the pool that was innermost when it was returned.
// RUN: %build && %run %t | %check

#include "test.h"

NOINLINE static id makeObject(void) { return objc_autoreleaseReturnValue([TestRoot new]); }

static id volatile unowned;
NOINLINE static id getUnowned(void) { return unowned; }
NOINLINE static id returnUnowned(void) { return objc_autoreleaseReturnValue(unowned); }

// The claim comes a few instructions after the return, but it is for another call.
NOINLINE static void claimForAnotherCall(void) {
  returnUnowned();
  id claimed = objc_retainAutoreleasedReturnValue(getUnowned());
  objc_release(claimed);
}

// An optimizer ends this with a jump to the claim, which then seems to follow returnUnowned().
NOINLINE static id retainByTailCall(id object) {
  unowned = object;
  return objc_retainAutoreleasedReturnValue(getUnowned());
}

int main(void) {
  void *outer = objc_autoreleasePoolPush();
  id first = makeObject();
  objc_autoreleasePoolPop(objc_autoreleasePoolPush());
  show("after an inner pool", liveObjects()); // CHECK: after an inner pool: 1

  makeObject();
  show("two in a row", liveObjects()); // CHECK: two in a row: 2
  objc_retainAutoreleasedReturnValue(first);
  objc_autoreleasePoolPop(outer);
  show("only the retained one", liveObjects()); // CHECK: only the retained one: 1
  objc_release(first);

  outer = objc_autoreleasePoolPush();
  unowned = [TestRoot new];
  claimForAnotherCall();
  show("not taken", liveObjects()); // CHECK: not taken: 1
  objc_retain(unowned);
  objc_autoreleasePoolPop(outer);

  outer = objc_autoreleasePoolPush();
  objc_release(retainByTailCall(returnUnowned()));
  show("not taken by a tail call", liveObjects()); // CHECK: not taken by a tail call: 1
  objc_autoreleasePoolPop(outer);

  joinThread(startThread(^{
    makeObject();
  }));
  show("after thread exit", liveObjects()); // CHECK: after thread exit: 0
}

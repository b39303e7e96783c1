// An object returned from ARC code to ARC code skips the pool; one returned to other code does not.
// UNSUPPORTED: gcc, sanitizer
// RUN: %clang -fobjc-arc -DCALLEE -c %s -o %t.o
// RUN: %build -fobjc-arc %t.o && %run %t | %check

#include "test.h"

id makeObject(void);
id getObject(void);
extern id stored;

#ifdef CALLEE
id stored;
id makeObject(void) { return [TestRoot new]; }
id getObject(void) { return stored; }
#else
static id kept;

int main(void) {
  @autoreleasepool {
    kept = makeObject();
    show("held", liveObjects()); // CHECK: held: 1
    kept = nil;
    show("dropped", liveObjects()); // CHECK: dropped: 0

    makeObject();
    show("unused result", liveObjects()); // CHECK: unused result: 0

    stored = [TestRoot new];
    kept = getObject();
    stored = nil;
    show("from a getter", liveObjects()); // CHECK: from a getter: 1
    kept = nil;
    show("dropped", liveObjects()); // CHECK: dropped: 0

    void *(*volatile withoutArc)(void) = (void *(*)(void))makeObject;
    withoutArc();
    show("unclaimed", liveObjects()); // CHECK: unclaimed: 1
    kept = makeObject();
    kept = nil;
    show("still in the pool", liveObjects()); // CHECK: still in the pool: 1
  }
  show("popped", liveObjects()); // CHECK: popped: 0

  // At -O0 the compiler breaks the sequence up inside @try, and the pool must take over.
  @autoreleasepool {
    @try {
      kept = makeObject();
    } @finally {
      show("inside @try", liveObjects()); // CHECK: inside @try: 1
    }
  }
  show("held", liveObjects()); // CHECK: held: 1
  kept = nil;
  show("dropped", liveObjects()); // CHECK: dropped: 0
}
#endif

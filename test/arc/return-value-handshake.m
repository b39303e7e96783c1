// An object returned from ARC code to ARC code skips the pool; one returned to other code does not.
// UNSUPPORTED: gcc, sanitizer
// RUN: %clang -fobjc-arc -DCALLEE -c %s -o %t.o
// RUN: %build -fobjc-arc %t.o && %run %t | %check
// RUN: %if O2 %{ for flags in -O1 -O3 -Os -Oz -Og '-O0 -fno-plt' '-O0 -fstack-protector-all' \
// RUN:   '-O0 -fno-pic -no-pie' '-O2 -fno-plt' '-O2 -fobjc-arc-exceptions' \
// RUN:   -fuse-ld=bfd %if x86_64 %{ -fuse-ld=mold '-fcf-protection -Wl,-z,force-ibt,--no-warnings' %}; do \
// RUN:   %build -fobjc-arc $flags %t.o && %run %t | %check || exit; done %}

#include "test.h"

id makeObject(void);
id getObject(void);
id makeWith(Large, int, int, int, int, int, int, int, int, int);
extern id stored;

@interface Holder : TestRoot
@property(atomic) id value;
@end

#ifdef CALLEE
@implementation Holder
@end

id stored;
id makeObject(void) { return [TestRoot new]; }
id getObject(void) { return stored; }
id makeWith(Large l, int a, int b, int c, int d, int e, int f, int g, int h, int i) {
  return [TestRoot new];
}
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

    Holder *holder = [Holder new];
    holder.value = [TestRoot new];
    kept = holder.value;
    kept = holder = nil;
    show("from a property", liveObjects()); // CHECK: from a property: 0

    void *(*volatile withoutArc)(void) = (void *(*)(void))makeObject;
    withoutArc();
    show("unclaimed", liveObjects()); // CHECK: unclaimed: 1
    kept = makeObject();
    kept = nil;
    show("still in the pool", liveObjects()); // CHECK: still in the pool: 1
  }
  show("popped", liveObjects()); // CHECK: popped: 0

  // With a cleanup in scope, -O0 puts a store, a jump and a load between the two calls.
  @autoreleasepool {
    __weak id weak;
    @try {
      weak = kept = makeObject();
      kept = nil;
      show("inside @try", liveObjects() + (weak != nil)); // CHECK: inside @try: 0
    } @finally {
      // These arguments make the caller adjust its stack afterwards.
      kept = makeWith((Large){{1}}, 2, 3, 4, 5, 6, 7, 8, 9, 10);
      kept = nil;
      show("many arguments", liveObjects()); // CHECK: many arguments: 0
    }
  }
}
#endif

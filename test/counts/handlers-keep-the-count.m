// While the process has one thread, counts change with no locked instruction. A signal handler that
// retains or releases after any instruction of such a change still loses nothing.
// A sanitizer's own code cannot be stopped like this.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "single-step.h"
#include "test.h"

static id object, other;

// The operation leaves the count as it was. Each handler adds to it, and then each takes from it.
static void interruptEverywhere(const char *label, id (^make)(void), void (^operation)(void)) {
  static long changes;
  static const long kSpare = 2000;
  long wrong = 0;
  for (int direction = 1; direction >= -1; direction -= 2) {
    object = make();
    for (long i = 0; i < kSpare; i++)
      objc_retain(object);
    changes = 0;
    interruptAfter(0, operation, ^{
      if (labs(changes) == kSpare)
        return;
      direction > 0 ? (void)objc_retain(object) : objc_release(object);
      changes += direction;
    });
    wrong += changes == 0 || (long)_objc_rootRetainCount(object) != 1 + kSpare + changes;
  }
  printf("%s: %s\n", label, wrong ? "wrong" : "right");
}

@interface Holder : TestRoot {
  id held;
}
@property(retain) id held;
@end
@implementation Holder
@synthesize held;
@end

int main(void) {
  id (^makeObject)(void) = ^{
    return (id)[TestRoot new];
  };
  Holder *holder = [Holder new];
  interruptEverywhere("retain", makeObject, ^{
    objc_release(objc_retain(object));
    _objc_rootRelease(_objc_rootRetain(object));
    objc_storeStrong(&other, object);
    objc_storeStrong(&other, nil);
  });
  // CHECK: retain: right
  interruptEverywhere("pool", makeObject, ^{
    void *pool = objc_autoreleasePoolPush();
    objc_retainAutorelease(object);
    objc_retainAutoreleaseReturnValue(object);
    objc_release(objc_retainAutoreleasedReturnValue(object));
    objc_autoreleasePoolPop(pool);
  });
  // CHECK: pool: right
  interruptEverywhere("weak", makeObject, ^{
    objc_initWeak(&other, object);
    objc_release(objc_loadWeakRetained(&other));
    objc_storeWeak(&other, nil);
    if (_objc_rootTryRetain(object))
      objc_release(object);
  });
  // CHECK: weak: right
  interruptEverywhere("property", makeObject, ^{
    void *pool = objc_autoreleasePoolPush();
    holder.held = object;
    (void)holder.held;
    holder.held = nil;
    objc_autoreleasePoolPop(pool);
  });
  // CHECK: property: right
  interruptEverywhere("association", makeObject, ^{
    objc_setAssociatedObject(object, &other, holder, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(holder, &other, object, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(holder, &other, nil, OBJC_ASSOCIATION_RETAIN);
  });
  // CHECK: association: right
  interruptEverywhere(
      "block",
      ^{
        return (id)Block_copy(^{
          return holder;
        });
      },
      ^{
        Block_release(Block_copy(object));
        _Block_object_assign(&other, object, 3);
        _Block_object_dispose(other, 3);
      });
  // CHECK: block: right
}

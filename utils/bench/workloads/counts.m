// Allocation, reference counts and pools, without ARC.

#include "objects.h"

// The least that a retain and a release can cost when another thread may share the count.
WORKLOAD(addTwiceLocked) {
  static long count;
  REPEAT {
    __atomic_fetch_add(&count, 2, __ATOMIC_RELAXED);
    __atomic_fetch_add(&count, -1, __ATOMIC_ACQ_REL);
  }
  CHECK(count == bench->done);
}

WORKLOAD(retainRelease) {
  id object = [Mortal new];
  REPEAT { [[object retain] release]; }
  checkLastReleases(&object, 1);
}

WORKLOAD(retainReleaseByFunction) {
  id object = [Mortal new];
  REPEAT { objc_release(objc_retain(object)); }
  checkLastReleases(&object, 1);
}

// What a compiler emits when it does not turn these messages into calls.
WORKLOAD(retainReleaseByMessage) {
  id object = [Mortal new];
  REPEAT {
    ((id(*)(id, SEL))objc_msgSend)(object, @selector(retain));
    ((void (*)(id, SEL))objc_msgSend)(object, @selector(release));
  }
  checkLastReleases(&object, 1);
}

WORKLOAD(retainReleaseMany) {
  long count = bench->operations = bench->size;
  id *objects = makeMortals(count);
  REPEAT {
    for (long i = 0; i < count; i++)
      [objects[i] retain];
    for (long i = 0; i < count; i++)
      [objects[i] release];
  }
  checkLastReleases(objects, count);
}

// Dirties the object, so that the next one in the same memory shows whether it was zeroed.
static inline Plain *checkFresh(Plain *object) {
  CHECK(object->value == 0);
  object->value = 1;
  return object;
}

WORKLOAD(allocate) {
  REPEAT { [checkFresh([[Plain alloc] init]) release]; }
  checkNothingLeaked();
}

WORKLOAD(allocateByNew) {
  REPEAT { [checkFresh([Plain new]) release]; }
  checkNothingLeaked();
}

WORKLOAD(allocateByFunction) {
  Class cls = [Plain class];
  REPEAT { object_dispose(checkFresh(class_createInstance(cls, 0))); }
  checkNothingLeaked();
}

WORKLOAD(allocateWithDealloc) {
  REPEAT { [[[Mortal alloc] init] release]; }
  CHECK(deaths == bench->done);
}

WORKLOAD(allocateMany) {
  long count = bench->operations = bench->size;
  id *objects = allocateArray(count, sizeof(id));
  REPEAT {
    for (long i = 0; i < count; i++)
      objects[i] = checkFresh([[Plain alloc] init]);
    for (long i = 0; i < count; i++)
      [objects[i] release];
  }
  checkNothingLeaked();
}

// The objects differ, since a pool may merge repeats of one.
WORKLOAD(autorelease) {
  long count = bench->operations = bench->size;
  id *objects = makeMortals(count);
  REPEAT {
    @autoreleasepool {
      for (long i = 0; i < count; i++)
        [[objects[i] retain] autorelease];
    }
  }
  checkLastReleases(objects, count);
}

WORKLOAD(autoreleaseByFunction) {
  long count = bench->operations = bench->size;
  id *objects = makeMortals(count);
  REPEAT {
    void *pool = objc_autoreleasePoolPush();
    for (long i = 0; i < count; i++)
      objc_retainAutorelease(objects[i]);
    objc_autoreleasePoolPop(pool);
  }
  checkLastReleases(objects, count);
}

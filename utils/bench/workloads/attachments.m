// What a runtime keeps beside an object: its lock, its associations, and its properties' locks.

#include "objects.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

int objc_sync_enter(id object);
int objc_sync_exit(id object);
void objc_setProperty_atomic(id self, SEL selector, id value, ptrdiff_t offset);

typedef struct {
  id object;
  atomic_bool started, entered;
} Intruder;

static void *intrude(void *argument) {
  Intruder *intruder = argument;
  intruder->started = 1;
  @synchronized(intruder->object) {
    intruder->entered = 1;
  }
  return NULL;
}

// Checks that the lock is free, and that it keeps another thread out.
static void checkLock(id object) {
  Intruder intruder = {.object = object};
  pthread_t thread;
  @synchronized(object) {
    CHECK(pthread_create(&thread, NULL, intrude, &intruder) == 0);
    do
      usleep(200);
    while (!intruder.started);
    CHECK(!intruder.entered);
  }
  pthread_join(thread, NULL);
}

WORKLOAD(synchronize) {
  Plain *object = [Plain new];
  REPEAT {
    @synchronized(object) {
      object->value++;
    }
  }
  checkLock(object);
}

WORKLOAD(synchronizeByFunction) {
  id object = [Plain new];
  REPEAT {
    CHECK(objc_sync_enter(object) == 0);
    CHECK(objc_sync_exit(object) == 0);
  }
  checkLock(object);
}

WORKLOAD(synchronizeMany) {
  long count = bench->operations = bench->size;
  id *objects = makeMortals(count);
  REPEAT {
    for (long i = 0; i < count; i++)
      @synchronized(objects[i]) {
      }
  }
  checkLock(objects[count - 1]);
}

// Times one use each of new objects. Their release counts too, since it undoes the first use.
static inline void timeFirstUse(Bench *bench, void (*use)(id object, id value), id value) {
  long count = bench->operations = bench->size;
  id *objects = allocateArray(count, sizeof(id));
  REPEAT {
    pauseClock();
    for (long i = 0; i < count; i++)
      objects[i] = [Plain new];
    resumeClock();
    for (long i = 0; i < count; i++)
      use(objects[i], value);
    for (long i = 0; i < count; i++)
      [objects[i] release];
  }
}

static void lockOnce(id object, id unused) {
  @synchronized(object) {
  }
}

WORKLOAD(firstLock) {
  timeFirstUse(bench, lockOnce, nil);
  checkLock([Plain new]);
}

static char key;

static void associate(id object, id value) {
  objc_setAssociatedObject(object, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

WORKLOAD(firstAssociation) {
  id owner = [Plain new], value = [Mortal new];
  timeFirstUse(bench, associate, value);
  associate(owner, value);
  [value release];
  checkLastReleases(&owner, 1);
}

// Some runtimes autorelease what they get, so there is a pool, and it is drained often.
static void timeGets(Bench *bench, long objectCount, long keyCount) {
  enum { MinGetsPerPool = 256 };
  id *objects = allocateArray(objectCount, sizeof(id)), *values = makeMortals(keyCount);
  for (long i = 0; i < objectCount; i++) {
    objects[i] = [Plain new];
    for (long k = 0; k < keyCount; k++)
      objc_setAssociatedObject(objects[i], &values[k], values[k],
                               OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  long gets = bench->operations = bench->size < MinGetsPerPool ? MinGetsPerPool : bench->size;
  long i = 0, k = 0;
  REPEAT {
    @autoreleasepool {
      for (long get = 0; get < gets; get++) {
        CHECK(objc_getAssociatedObject(objects[i], &values[k]) == values[k]);
        i = i + 1 == objectCount ? 0 : i + 1;
        k = k + 1 == keyCount ? 0 : k + 1;
      }
    }
  }
}

WORKLOAD(getAssociation) { timeGets(bench, bench->size, 1); }

WORKLOAD(getAssociationAmongKeys) { timeGets(bench, 1, bench->size); }

WORKLOAD(setAssociation) {
  id object = [Plain new], *values = makeMortals(2);
  bench->operations = 2;
  REPEAT {
    associate(object, values[0]);
    associate(object, values[1]);
  }
  @autoreleasepool {
    CHECK(objc_getAssociatedObject(object, &key) == values[1]);
  }
  [object release];
  checkLastReleases(values, 2);
}

WORKLOAD(setAtomicByFunction) {
  Plain *object = [Plain new];
  ptrdiff_t offset = (char *)&object->value - (char *)object;
  id *values = makeMortals(2);
  bench->operations = 2;
  REPEAT {
    objc_setProperty_atomic(object, @selector(setValue:), values[0], offset);
    objc_setProperty_atomic(object, @selector(setValue:), values[1], offset);
  }
  CHECK(object->value == (long)values[1]);
  objc_setProperty_atomic(object, @selector(setValue:), nil, offset);
  checkLastReleases(values, 2);
}

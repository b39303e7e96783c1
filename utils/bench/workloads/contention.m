// Many threads that share one object, timed by the CPU time of the whole process. Each operation
// has a twin that does the same under a pthread mutex.

#include "objects.h"

#include <objc/objc-abi.h>
#include <pthread.h>

enum { OperationsPerThread = 30000 };

@interface Contended : Root {
@public
  id value;
}
@end
@implementation Contended
@end

static Contended *owner;
static id weak;
static long guarded;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_barrier_t start;

static void *repeat(void *operation) {
  pthread_barrier_wait(&start);
  for (long i = 0; i < OperationsPerThread; i++)
    ((void (*)(void))operation)();
  return NULL;
}

static void timeCrowd(Bench *bench, void (*operation)(void)) {
  pthread_t *crowd = allocateArray(bench->size, sizeof(pthread_t));
  owner = [Contended new];
  objc_initWeak(&weak, owner->value = [Mortal new]);
  pthread_barrier_init(&start, NULL, bench->size);
  bench->operations = bench->size * OperationsPerThread;
  bench->limit = 1;
  countProcessTime();
  REPEAT {
    for (long i = 0; i < bench->size; i++)
      CHECK(pthread_create(&crowd[i], NULL, repeat, operation) == 0);
    for (long i = 0; i < bench->size; i++)
      pthread_join(crowd[i], NULL);
  }
  checkLastReleases(&owner->value, 1);
}

static id retainUnderMutex(void) {
  pthread_mutex_lock(&mutex);
  id value = objc_retain(owner->value);
  pthread_mutex_unlock(&mutex);
  return value;
}

static void load(void) { objc_release(objc_loadWeakRetained(&weak)); }
static void loadUnderMutex(void) { objc_release(retainUnderMutex()); }

static void get(void) {
  @autoreleasepool {
    objc_getProperty(owner, NULL, (char *)&owner->value - (char *)owner, YES);
  }
}

static void getUnderMutex(void) {
  @autoreleasepool {
    objc_autorelease(retainUnderMutex());
  }
}

static void count(void) {
  @synchronized(owner) {
    guarded++;
  }
}

static void countUnderMutex(void) {
  pthread_mutex_lock(&mutex);
  guarded++;
  pthread_mutex_unlock(&mutex);
}

WORKLOAD(crowdLoads) { timeCrowd(bench, load); }
WORKLOAD(crowdLoadsUnderMutex) { timeCrowd(bench, loadUnderMutex); }
WORKLOAD(crowdGets) { timeCrowd(bench, get); }
WORKLOAD(crowdGetsUnderMutex) { timeCrowd(bench, getUnderMutex); }
WORKLOAD(crowdCountsUnderMutex) { timeCrowd(bench, countUnderMutex); }

WORKLOAD(crowdCounts) {
  timeCrowd(bench, count);
  CHECK(guarded == bench->operations);
}

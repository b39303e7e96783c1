// The runtime works in thread-local and key destructors, atexit functions and image destructors.
// RUN: %build && %run %t | %check

#include "test.h"

static void useTheRuntime(const char *place) {
  void *pool = objc_autoreleasePoolPush();
  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, @selector(value), returnTwo);
  id object = [[cls new] autorelease], weak;
  objc_initWeak(&weak, object);
  objc_setAssociatedObject(object, place, [[cls new] autorelease], OBJC_ASSOCIATION_RETAIN);
  long value = 0;
  @try {
    @synchronized(object) {
      @throw object;
    }
  } @catch (id caught) {
    value = sendLong(caught, @selector(value));
  }
  objc_autoreleasePoolPop(pool);
  printf("%s: %ld %d\n", place, value, objc_loadWeakRetained(&weak) == nil);
  objc_destroyWeak(&weak);
}

struct UseOnDestruction {
  const char *place;
  ~UseOnDestruction() { useTheRuntime(place); }
};

static UseOnDestruction global{"static destructor"};

__attribute__((destructor)) static void atUnload() { useTheRuntime("image destructor"); }

int main() {
  atexit([] { useTheRuntime("atexit"); });
  joinThread(startThread(^{
    useTheRuntime("thread"); // CHECK: thread: 2 1
    thread_local UseOnDestruction local{"thread_local"}; // CHECK: thread_local: 2 1

    // Made after the runtime's own key, so this runs after the thread's pools have gone.
    pthread_key_t key;
    pthread_key_create(&key, [](void *) {
      useTheRuntime("key"); // CHECK: key: 2 1
      [[TestRoot new] autorelease];
    });
    pthread_setspecific(key, &global);
  }));
  show("live", liveObjects()); // CHECK: live: 0
  // CHECK: atexit: 2 1
  // CHECK: static destructor: 2 1
  // CHECK: image destructor: 2 1
}

// After fork the child can use each part of the runtime, whatever other threads were doing in it.
// UNSUPPORTED: tsan
// RUN: %build && %run %t | %check

#include "test.h"

#include <sys/wait.h>

@interface Holder : TestRoot {
  id value;
}
@property(atomic, retain) id value;
@end

@implementation Holder
@synthesize value;
@end

static _Atomic int stop;
static _Atomic long serial;

static void forkDuring(const char *label, void (^activity)(void)) {
  activity();
  stop = 0;
  pthread_t busy = startThread(^{
    while (!stop)
      activity();
  });
  int healthy = 0;
  for (int round = 0; round < 10; round++) {
    usleep(200);
    pid_t child = fork();
    if (child == 0) {
      activity();
      _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    healthy += status == 0;
  }
  stop = 1;
  joinThread(busy);
  show(label, healthy);
}

int main(void) {
  Holder *holder = [Holder new];
  Class scratch = [makeSubclass([TestRoot class]) class];

  forkDuring("weak references", ^{
    id weak;
    objc_initWeak(&weak, holder);
    objc_release(objc_loadWeakRetained(&weak));
    objc_destroyWeak(&weak);
  });
  // CHECK: weak references: 10

  forkDuring("classes", ^{
    char name[32];
    snprintf(name, sizeof name, "Brief%ld", ++serial);
    class_replaceMethod(scratch, sel_registerName("value"), (IMP)returnOne, "q16@0:8");
    Class cls = objc_allocateClassPair(scratch, name, 0);
    objc_registerClassPair(cls);
    objc_disposeClassPair(cls);
  });
  // CHECK: classes: 10

  forkDuring("associations", ^{
    objc_setAssociatedObject(holder, &stop, holder, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(holder, &stop, nil, OBJC_ASSOCIATION_RETAIN);
  });
  // CHECK: associations: 10

  forkDuring("properties", ^{
    void *pool = objc_autoreleasePoolPush();
    holder.value = holder.value ? nil : holder;
    objc_autoreleasePoolPop(pool);
  });
  // CHECK: properties: 10

  forkDuring("block IMPs", ^{
    imp_removeBlock(imp_implementationWithBlock(^(id self){
    }));
  });
  // CHECK: block IMPs: 10
}

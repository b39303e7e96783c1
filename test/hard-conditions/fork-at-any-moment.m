// Wherever another thread stands in the runtime, the child of a fork can do the same work.
// A sanitizer's own code cannot be stopped like this.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "random.h"
#include "single-step.h"
#include "test.h"

#include <semaphore.h>
#include <sys/wait.h>

static sem_t go;
static _Atomic int hasForked;

// fork waits for the runtime's locks, so the stopped thread must soon go on.
static void letForkRun(void) {
  sem_post(&go);
  for (int nap = 0; nap < 4 && !hasForked; nap++)
    usleep(100);
}

static void forkDuring(const char *label, void (^work)(void)) {
  work();
  __block long steps = 0;
  __block int wasStopped = 1;
  while (wasStopped) {
    hasForked = 0;
    steps += 1 + steps / 16;
    pthread_t thread = startThread(^{
      wasStopped = interruptAfter(steps, work, ^{
        letForkRun();
      });
      if (!wasStopped)
        sem_post(&go);
    });
    sem_wait(&go);
    if (fork() == 0) {
      work();
      _exit(0);
    }
    hasForked = 1;
    int status = -1;
    wait(&status);
    EXPECT(status, 0);
    joinThread(thread);
  }
  show(label, steps > 15);
}

int main(void) {
  sem_init(&go, 0, 0);
  Class cls = makeSubclass([TestRoot class]);
  id object = [cls new];

  forkDuring("methods", ^{
    class_replaceMethod(cls, @selector(value), (IMP)returnTwo, "q16@0:8");
    EXPECT(sendLong(object, @selector(value)), 2);
  });
  // CHECK: methods: 1

  static id weak;
  forkDuring("weak references", ^{
    id brief = [cls new];
    objc_storeWeak(&weak, brief);
    [brief release];
    EXPECT(objc_loadWeakRetained(&weak), nil);
  });
  // CHECK: weak references: 1

  forkDuring("locks", ^{
    objc_sync_enter(object);
    EXPECT(objc_sync_exit(object), OBJC_SYNC_SUCCESS);
  });
  // CHECK: locks: 1
}

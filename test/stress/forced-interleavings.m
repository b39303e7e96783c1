// One thread is stopped after each instruction of an operation in turn, while another carries out
// a conflicting one. The result is right wherever the stop falls.
// A sanitizer's own code cannot be stopped like this, and the old ABIs share the code under test.
// REQUIRES: x86_64
// UNSUPPORTED: sanitizer, gnustep1, gcc
// RUN: %build -Wl,-z,now && %run %t | %check

#include "numbered-methods.h"
#include "random.h"
#include "single-step.h"
#include "test.h"

#include <semaphore.h>

static int triesEveryPlace;
static sem_t go;
static _Atomic int rivalIsDone;

// The rival may need a lock that the stopped thread holds, so the wait is short. If it runs out for
// another reason, the interleaving is another, and as valid.
static void letRivalRun(void) {
  sem_post(&go);
  for (int nap = 0; nap < 4 && !rivalIsDone; nap++)
    usleep(50);
}

typedef void (^Step)(void);

static void interleave(const char *label, Step prepare, Step stopped, Step rival, Step check) {
  long steps = 0;
  for (int wasStopped = 1; wasStopped;) {
    prepare();
    rivalIsDone = 0;
    pthread_t thread = startThread(^{
      while (sem_wait(&go) != 0) {
      }
      rival();
      rivalIsDone = 1;
    });
    // Stepping is slow, so far into a long operation only some places are tried, unless the
    // program is given an argument.
    steps += triesEveryPlace ? 1 : 1 + steps / 32;
    wasStopped = interruptAfter(steps, stopped, ^{
      letRivalRun();
    });
    if (!wasStopped)
      sem_post(&go);
    joinThread(thread);
    check();
  }
  // Otherwise the stepping does not work.
  show(label, steps > 15);
}

static void interleaveBothWays(const char *label, Step prepare, Step one, Step other, Step check) {
  interleave(label, prepare, one, other, check);
  interleave(label, prepare, other, one, check);
}

enum { kSelectors = 64 };
static SEL selectors[kSelectors];
static Class parent, child;
static id object, weak;
static long answer;

static const Step makeClasses = ^{
  parent = makeSubclass([TestRoot class]);
  for (int i = 0; i < kSelectors; i++)
    class_addMethod(parent, selectors[i], numberedMethods[i], "q16@0:8");
  child = makeSubclass(parent);
  object = class_createInstance([child class], 0);
};

static const Step sendFirst = ^{
  answer = sendLong(object, selectors[0]);
};

static void testSends(void) {
  Step warm = ^{
    makeClasses();
    sendFirst();
  };
  Step sendAll = ^{
    for (int i = 0; i < kSelectors; i++)
      EXPECT(sendLong(object, selectors[i]), i);
  };
  Step checkAll = ^{
    EXPECT(answer, 0);
    sendAll();
  };
  interleave("hit, growth", warm, sendFirst, sendAll, checkAll);
  // CHECK: hit, growth: 1
  interleave("fill, growth", makeClasses, sendFirst, sendAll, checkAll);
  // CHECK: fill, growth: 1

  Step override = ^{
    class_addMethod(child, selectors[0], numberedMethods[99], "q16@0:8");
  };
  Step replace = ^{
    class_replaceMethod(parent, selectors[0], numberedMethods[99], "q16@0:8");
  };
  Step checkChange = ^{
    EXPECT(answer == 0 || answer == 99, 1);
    EXPECT(sendLong(object, selectors[0]), 99);
  };
  interleaveBothWays("hit, override", warm, sendFirst, override, checkChange);
  // CHECK-COUNT-2: hit, override: 1
  interleaveBothWays("fill, swizzle", makeClasses, sendFirst, replace, checkChange);
  // CHECK-COUNT-2: fill, swizzle: 1

  // The caller may keep what a lookup gives, so it must be a method and never the miss entry.
  Step lookUp = ^{
    IMP imp = objc_msg_lookup(object, selectors[0]);
    answer = imp == numberedMethods[0] ? 0 : imp == numberedMethods[99] ? 99 : -1;
  };
  interleaveBothWays("lookup, swizzle", warm, lookUp, replace, checkChange);
  // CHECK-COUNT-2: lookup, swizzle: 1
}

static _Atomic long deallocs;

@interface Mortal : TestRoot
@end
@implementation Mortal
- (void)dealloc {
  deallocs++;
  [super dealloc];
}
@end

static pthread_mutex_t listLock = PTHREAD_MUTEX_INITIALIZER;
static id listed;

@interface Listed : Mortal
@end
@implementation Listed
- (instancetype)init {
  return listed = self;
}
- (void)dealloc {
  pthread_mutex_lock(&listLock);
  listed = nil;
  pthread_mutex_unlock(&listLock);
  [super dealloc];
}
@end

static void testCounts(void) {
  Step make = ^{
    deallocs = 0;
    object = [Mortal new];
    objc_initWeak(&weak, object);
  };
  Step release = ^{
    objc_release(object);
  };
  Step load = ^{
    id loaded = objc_loadWeakRetained(&weak);
    EXPECT(loaded && deallocs, 0);
    objc_release(loaded);
  };
  Step checkDead = ^{
    EXPECT(deallocs, 1);
    EXPECT(objc_loadWeakRetained(&weak), nil);
    objc_destroyWeak(&weak);
  };
  interleaveBothWays("last release, weak load", make, release, load, checkDead);
  // CHECK-COUNT-2: last release, weak load: 1

  Step overwrite = ^{
    objc_storeWeak(&weak, parent);
  };
  interleaveBothWays("last release, weak store", make, release, overwrite, ^{
    EXPECT(objc_loadWeakRetained(&weak), parent);
    objc_storeWeak(&weak, nil);
    checkDead();
  });
  // CHECK-COUNT-2: last release, weak store: 1

  // A table that -dealloc takes the object out of may hand it to a thread that is no owner.
  Step makeListed = ^{
    deallocs = 0;
    weak = nil;
    object = [Listed new];
  };
  interleaveBothWays(
      "last release, try to retain", makeListed, release,
      ^{
        pthread_mutex_lock(&listLock);
        int isRetained = listed && _objc_rootTryRetain(object);
        pthread_mutex_unlock(&listLock);
        if (isRetained) {
          EXPECT(deallocs, 0);
          objc_release(object);
        }
      },
      checkDead);
  // CHECK-COUNT-2: last release, try to retain: 1
  interleaveBothWays(
      "last release, first weak store", makeListed, release,
      ^{
        pthread_mutex_lock(&listLock);
        objc_storeWeakOrNil(&weak, listed);
        pthread_mutex_unlock(&listLock);
        load();
      },
      checkDead);
  // CHECK-COUNT-2: last release, first weak store: 1

  // All owners but one are in the spill table, so the next release must fetch them.
  Step makeSpilled = ^{
    make();
    for (int i = 0; i < 5000; i++)
      objc_retain(object);
    for (int i = 0; i < 5000 - 2048; i++)
      objc_release(object);
  };
  Step releaseTheRest = ^{
    for (int i = 0; i < 2048; i++)
      objc_release(object);
  };
  interleave("release of a spilled count", makeSpilled, release, releaseTheRest, checkDead);
  // CHECK: release of a spilled count: 1

  Class other = [makeSubclass([Mortal class]) class];
  Step changeClass = ^{
    object_setClass(object, other);
  };
  Step retain = ^{
    objc_retain(object);
  };
  interleave("change of class, retain", make, changeClass, retain, ^{
    EXPECT(object_getClass(object), other);
    EXPECT([object retainCount], 2);
    release();
    release();
    checkDead();
  });
  // CHECK: change of class, retain: 1
}

static void testLocks(void) {
  static volatile long count;
  Step increment = ^{
    objc_sync_enter(parent);
    count = count + 1;
    EXPECT(objc_sync_exit(parent), OBJC_SYNC_SUCCESS);
  };
  Step reset = ^{
    count = 0;
  };
  interleave("one lock", reset, increment, increment, ^{
    EXPECT(count, 2);
  });
  // CHECK: one lock: 1
}

int main(int argc, char **argv) {
  triesEveryPlace = argc > 1;
  sem_init(&go, 0, 0);
  for (int i = 0; i < kSelectors; i++)
    selectors[i] = numberedSelector(i);
  testSends();
  testCounts();
  testLocks();
}

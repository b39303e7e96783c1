// While methods change and caches are flushed, a send never gets a stale IMP or another's.
// RUN: %build && %run %t | %check

#include "test.h"

static _Atomic long published, wrong;
static _Atomic int done;

// Each IMP returns the generation that installed it, modulo 3.
static long (*const generations[])(id, SEL) = {returnOne, returnTwo, returnThree};
static long returnNine(id self, SEL _cmd) { return 9; }

int main(void) {
  Class base = makeSubclass([TestRoot class]);
  SEL changing = @selector(changing), steady = @selector(steady);
  addLongMethod(base, changing, generations[0]);
  addLongMethod(base, steady, returnNine);
  id object = [makeSubclass(base) new];
  Method method = class_getInstanceMethod(base, changing);

  runThreads(2, ^(long thread) {
    if (thread == 0) {
      for (long generation = 1; generation <= 20000; generation++) {
        method_setImplementation(method, (IMP)generations[generation % 3]);
        published = generation;
        if (generation % 4 == 0)
          _objc_flush_caches(base);
      }
      done = 1;
    }
    do {
      long before = published;
      long seen = sendLong(object, changing) - 1;
      // The writer may be one step ahead of what it has published, but never behind it.
      if (published == before)
        wrong += seen != before % 3 && seen != (before + 1) % 3;
      wrong += sendLong(object, steady) != 9;
    } while (!done);
  });
  show("wrong", wrong); // CHECK: wrong: 0
  show("at the end", sendLong(object, changing)); // CHECK: at the end: 3
}

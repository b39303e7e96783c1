// Threads that register 100,000 selectors agree on every one, and do not disturb sends.
// RUN: %build && %run %t | %check

#include "test.h"

enum { Count = 100000 };
static SEL seen[2][Count];
static _Atomic int finished;
static _Atomic long wrongSends;

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  SEL seventh = numberedSelector(7);
  addLongMethod(cls, seventh, returnSelectorNumber);
  id object = [cls new];

  runThreads(3, ^(long thread) {
    if (thread == 2) {
      while (finished < 2)
        wrongSends += sendLong(object, seventh) != 7;
      return;
    }
    for (long i = 0; i < Count; i++)
      seen[thread][i] = numberedSelector(i);
    finished++;
  });

  long agreed = 0, named = 0;
  for (long i = 0; i < Count; i++) {
    agreed += seen[0][i] == seen[1][i];
    named += returnSelectorNumber(nil, seen[0][i]) == i;
  }
  show("agreed", agreed); // CHECK: agreed: 100000
  show("named rightly", named); // CHECK: named rightly: 100000
  show("wrong sends", wrongSends); // CHECK: wrong sends: 0
}

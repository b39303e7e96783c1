// 64 threads that contend for nested and recursive locks lose no update and no wake-up.
// RUN: %build && %run %t | %check

#include "test.h"

enum { Threads = 64, Rounds = 50, Inner = 3 };
static id outer, inner[Inner];
static long total, counts[Inner];

int main(void) {
  outer = [TestRoot new];
  for (int i = 0; i < Inner; i++)
    inner[i] = [TestRoot new];
  runThreads(Threads, ^(long index) {
    for (int round = 0; round < Rounds; round++) {
      long which = (index + round) % Inner;
      @synchronized(inner[which]) {
        long count = counts[which];
        @synchronized(outer) {
          long seen = total;
          @synchronized(outer) {
            // Lets the others pile up, however few cores there are.
            if (round == 0)
              usleep(100);
          }
          total = seen + 1;
        }
        counts[which] = count + 1;
      }
    }
  });
  show("outer", total); // CHECK: outer: 3200
  show("inner", counts[0] + counts[1] + counts[2]); // CHECK: inner: 3200
}

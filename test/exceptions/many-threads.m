// Threads that throw and rethrow at once each catch their own object, and memory stays flat.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

#include <malloc.h>

static _Atomic long right;

NOINLINE static void fail(id object) { @throw object; }

static void throwOften(long times) {
  runThreads(3, ^(long thread) {
    id own = [TestRoot new];
    for (long i = 0; i < times; i++) {
      @try {
        @try {
          fail(own);
        } @catch (id thrown) {
          @throw;
        }
      } @catch (id thrown) {
        right += thrown == own;
      }
    }
    [own release];
  });
}

int main(void) {
  throwOften(10);
  long before = mallinfo2().uordblks;
  throwOften(1000);
  long growth = mallinfo2().uordblks - before;
  show("right", right); // CHECK: right: 3030
  show("grew under 64 KB", growth < 64 << 10); // CHECK: grew under 64 KB: 1
  show("live", liveObjects()); // CHECK: live: 0
}

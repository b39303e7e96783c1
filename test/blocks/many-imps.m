// Threads can make, use and remove thousands of block IMPs, and no code page is writable.
// RUN: %build && %run %t | %check
// RUN: %if qemu %{ QEMU_PAGESIZE=16384 %run %t | %check %}
// RUN: %if qemu %{ QEMU_PAGESIZE=65536 %run %t | %check %}

#include "test.h"

enum { Threads = 2, Count = 5000 };
static IMP imps[Threads][Count];
static _Atomic long right, removed;

NOINLINE static IMP impReturning(long value) {
  return imp_implementationWithBlock(^(id self) {
    return value;
  });
}

static long writableCodeMappings(void) {
  char line[4096];
  long count = 0;
  FILE *maps = fopen("/proc/self/maps", "r");
  while (fgets(line, sizeof line, maps))
    count += strstr(line, " rwx") != NULL;
  fclose(maps);
  return count;
}

int main(void) {
  runThreads(Threads, ^(long thread) {
    IMP *own = imps[thread];
    for (long i = 0; i < Count; i++)
      own[i] = impReturning(thread * Count + i);
    for (long i = 0; i < Count; i += 2) {
      removed += imp_removeBlock(own[i]);
      own[i] = impReturning(thread * Count + i);
    }
    for (long i = 0; i < Count; i++)
      right += CALL(own[i], long)(nil, NULL) == thread * Count + i;
  });
  show("right", right); // CHECK: right: 10000
  show("removed", removed); // CHECK: removed: 5000
  show("writable code", writableCodeMappings()); // CHECK: writable code: 0
}

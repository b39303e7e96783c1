// Threads that miss on the same selectors at once, while the table grows, cache each only once.
// RUN: %build && %run %t | %check

#include "test.h"

enum { Count = 64 };
static SEL selectors[Count];
static _Atomic long wrong;

static long duplicatesIn(Class cls) {
  int count;
  long duplicates = 0;
  objc_imp_cache_entry *entries = class_copyImpCache(cls, &count);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      duplicates += entries[i].sel == entries[j].sel;
  free(entries);
  return duplicates;
}

static long returnCommand(id self, SEL _cmd) { return (long)(void *)_cmd; }
static long returnNegatedCommand(id self, SEL _cmd) { return -(long)(void *)_cmd; }

enum { Classes = 500 };
static id objects[Classes];
static _Atomic long arrivals;

int main(void) {
  Class base = makeSubclass([TestRoot class]);
  for (long i = 0; i < Count; i++) {
    selectors[i] = numberedSelector(i);
    addLongMethod(base, selectors[i], i % 2 ? returnNegatedCommand : returnCommand);
  }
  for (long c = 0; c < Classes; c++)
    objects[c] = [makeSubclass(base) alloc];

  runThreads(2, ^(long thread) {
    for (long c = 0; c < Classes; c++) {
      arrivals++;
      WAIT_UNTIL(arrivals >= 2 * (c + 1));
      for (long i = 0; i < Count; i++)
        wrong +=
            sendLong(objects[c], selectors[i]) != (i % 2 ? -1 : 1) * (long)(void *)selectors[i];
    }
  });

  long duplicates = 0;
  for (long c = 0; c < Classes; c++)
    duplicates += duplicatesIn(object_getClass(objects[c]));
  show("wrong methods", wrong); // CHECK: wrong methods: 0
  show("duplicates", duplicates); // CHECK: duplicates: 0
}

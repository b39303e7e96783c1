// After every instruction of a cache's growth, the mask that a sender would load fits the table.
// A sanitizer's own code cannot be stopped like this.
// REQUIRES: x86_64 && apple
// UNSUPPORTED: sanitizer
// RUN: %build -Wl,-z,now && %run %t | %check

#include "single-step.h"
#include "test.h"

// What the startup object's probe reads.
struct Bucket {
  uintptr_t key, imp;
};
struct Record {
  Class isa, superclass;
  struct Bucket *volatile buckets;
  volatile uint32_t mask;
};
enum { kEndKey = 1 };

static size_t bucketsBeforeTheEnd(const struct Bucket *table) {
  size_t count = 0;
  while (table[count].key != kEndKey)
    count++;
  return count;
}

int main(void) {
  Class cls = [makeSubclass([TestRoot class]) class];
  id object = class_createInstance(cls, 0);
  struct Record *record = (struct Record *)cls;
  void *empty = record->buckets;
  __block long looks = 0, misfits = 0;

  for (long i = 0; class_getCacheCapacity_np(cls) < 32; i++) {
    SEL selector = numberedSelector(i);
    addLongMethod(cls, selector, returnOne);
    void (^send)(void) = ^{
      sendLong(object, selector);
    };
    interruptAfter(0, send, ^{
      size_t room = record->buckets == empty ? 1 : bucketsBeforeTheEnd(record->buckets);
      misfits += record->mask + 1 > room;
      looks++;
    });
  }
  show("looked often", looks > 100); // CHECK: looked often: 1
  show("misfits", misfits); // CHECK: misfits: 0
}

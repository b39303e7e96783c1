// The tables of associations, weak references, side counts and monitors give their memory back.
// UNSUPPORTED: sanitizer
// RUN: %build && %run %t | %check

#include "test.h"

#include <malloc.h>

enum { kCount = 200000 };
static id objects[kCount], weaks[kCount];

@interface OwnRetain : TestRoot
@end
@implementation OwnRetain
- (instancetype)retain {
  return [super retain];
}
@end

static long allocatedBytes(void) {
  struct mallinfo2 info = mallinfo2();
  return info.uordblks + info.hblkhd;
}

int main(void) {
  long before = allocatedBytes();
  id survivor = [TestRoot new];
  for (long i = 0; i < kCount; i++) {
    objects[i] = [OwnRetain new];
    objc_setAssociatedObject(objects[i], objects, survivor, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(survivor, objects[i], survivor, OBJC_ASSOCIATION_ASSIGN);
    objc_initWeak(&weaks[i], i % 2 ? objects[i] : survivor);
    objc_sync_enter(objects[i]);
  }
  long peak = allocatedBytes() - before;
  for (long i = 0; i < kCount; i++) {
    objc_sync_exit(objects[i]);
    // The survivor keeps one of each, so its own tables have to shrink and cannot just go.
    if (i != kCount - 2) {
      objc_setAssociatedObject(survivor, objects[i], nil, OBJC_ASSOCIATION_ASSIGN);
      objc_destroyWeak(&weaks[i]);
    }
    [objects[i] release];
  }
  show("under a twentieth stays", allocatedBytes() - before < peak / 20);
  // CHECK: under a twentieth stays: 1
}

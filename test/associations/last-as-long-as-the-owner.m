// Associations survive class changes, are usable in -dealloc, and are released with their owner.
// RUN: %build && %run %t | %check

#include "test.h"

static char keys[100];

static void attach(id owner, const void *key, Class cls) {
  id value = [cls new];
  objc_setAssociatedObject(owner, key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  [value release];
}

// libobjc2's getter autoreleases every value that is owned.
static int has(id owner, const void *key) {
  void *pool = objc_autoreleasePoolPush();
  id value = objc_getAssociatedObject(owner, key);
  objc_autoreleasePoolPop(pool);
  return value != nil;
}

@interface Owner : TestRoot
@end
@implementation Owner
- (void)dealloc {
  show("there in -dealloc", has(self, keys));
  attach(self, &keys[1], [TestRoot class]);
  [super dealloc];
}
@end

static id owner;

@interface Meddling : TestRoot
@end
@implementation Meddling
- (void)dealloc {
  objc_setAssociatedObject(owner, keys, nil, OBJC_ASSOCIATION_RETAIN);
  [super dealloc];
}
@end

int main(void) {
  owner = [TestRoot new];
  attach(owner, NULL, [TestRoot class]);
  for (int i = 0; i < 100; i++)
    attach(owner, &keys[i], [TestRoot class]);
  show("class", object_getClass(owner)); // CHECK: class: TestRoot

  object_setClass(owner, [Owner class]);
  long found = has(owner, NULL);
  for (int i = 0; i < 100; i++)
    found += has(owner, &keys[i]);
  show("found", found); // CHECK: found: 101
  [owner release]; // CHECK: there in -dealloc: 1
  show("live", liveObjects()); // CHECK: live: 0

  [[Owner new] release]; // CHECK: there in -dealloc: 0
  show("first set in -dealloc", liveObjects()); // CHECK: first set in -dealloc: 0

  owner = [TestRoot new];
  attach(owner, keys, [Meddling class]);
  objc_setAssociatedObject(owner, keys, nil, OBJC_ASSOCIATION_RETAIN);
  [owner release];
  show("old value sets the key", liveObjects()); // CHECK: old value sets the key: 0
}

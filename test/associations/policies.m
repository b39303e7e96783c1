// Each policy assigns, retains or copies its value, and lets it go when it is replaced or removed.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Copyable : TestRoot
@end
@implementation Copyable
- (id)copy {
  return [Copyable new];
}
@end

static char key;

int main(void) {
  id owner = [TestRoot new], value = [Copyable new];
  objc_AssociationPolicy policies[] = {OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC,
                                       OBJC_ASSOCIATION_COPY_NONATOMIC, OBJC_ASSOCIATION_RETAIN,
                                       OBJC_ASSOCIATION_COPY};
  for (int i = 0; i < 5; i++) {
    void *pool = objc_autoreleasePoolPush();
    objc_setAssociatedObject(owner, &key, value, policies[i]);
    int same = objc_getAssociatedObject(owner, &key) == value;
    objc_autoreleasePoolPop(pool);
    printf("same %d, count %lu, live %ld\n", same, [value retainCount], liveObjects());
  }
  // CHECK: same 1, count 1, live 2
  // CHECK: same 1, count 2, live 2
  // CHECK: same 0, count 1, live 3
  // CHECK: same 1, count 2, live 2
  // CHECK: same 0, count 1, live 3

  objc_removeAssociatedObjects(owner);
  show("removed", objc_getAssociatedObject(owner, &key) == nil); // CHECK: removed: 1
  show("live", liveObjects()); // CHECK: live: 2

  Class cls = [Copyable class];
  objc_setAssociatedObject(cls, &key, value, OBJC_ASSOCIATION_ASSIGN);
  show("on a class", objc_getAssociatedObject(cls, &key) == value); // CHECK: on a class: 1
  show("not on its instance", objc_getAssociatedObject(value, &key) == nil);
  // CHECK: not on its instance: 1
}

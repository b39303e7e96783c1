// A weak reference that an associated object's -dealloc makes to its owner is cleared, although the
// owner counts for itself and so seems to be alive.
// RUN: %build && %run %t | %check

#include "test.h"

static id owner, weak;

@interface Owner : TestRoot
@end
@implementation Owner
- (oneway void)release {
  [self dealloc];
}
@end

@interface Watcher : TestRoot
@end
@implementation Watcher
- (void)dealloc {
  show("admitted", objc_storeWeakOrNil(&weak, owner) == owner); // CHECK: admitted: 1
  [super dealloc];
}
@end

int main(void) {
  id watcher = [Watcher new];
  objc_setAssociatedObject(owner = [Owner new], &weak, watcher, OBJC_ASSOCIATION_RETAIN);
  [watcher release];
  [owner release];
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
}

// An object that is associated with a class may message the class while that is disposed of. No
// later method change then finds the class.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

static Class going;

@interface Watcher : TestRoot
@end
@implementation Watcher
+ (long)value {
  return 1;
}
- (void)dealloc {
  show("sent", sendLong(going, @selector(value))); // CHECK: sent: 1
  [super dealloc];
}
@end

int main(void) {
  // With more subclasses than caches that hold the selector, a change visits the caches.
  for (int i = 0; i < 4; i++)
    [makeSubclass([Watcher class]) class];
  // So large a record is unmapped when it is freed.
  going = objc_allocateClassPair([Watcher class], "Going", 4 << 20);
  objc_registerClassPair(going);
  id watcher = [Watcher new];
  objc_setAssociatedObject([going class], &going, watcher, OBJC_ASSOCIATION_RETAIN);
  [watcher release];
  objc_disposeClassPair(going);

  method_setImplementation(class_getClassMethod([Watcher class], @selector(value)), (IMP)returnTwo);
  show("changed", sendLong([Watcher class], @selector(value))); // CHECK: changed: 2
}

// With a plain isa, counts still work, and a class with its own is told of outside references.
// REQUIRES: apple
// RUN: %build && OBJC_DISABLE_NONPOINTER_ISA=YES %run %t | %check

#include "test.h"

@interface Custom : TestRoot
@end
@implementation Custom
- (instancetype)retain {
  return [super retain];
}
- (void)_setWeaklyReferenced {
  puts("weakly referenced");
}
- (void)_noteAssociatedObjects {
  puts("has associations");
}
@end

int main(void) {
  id object = [Custom new], first, second;
  show("plain isa", *(Class *)object == [Custom class]); // CHECK: plain isa: 1
  show("count", [[object retain] retainCount]); // CHECK: count: 2
  objc_initWeak(&first, object); // CHECK: weakly referenced
  objc_initWeak(&second, object); // CHECK: weakly referenced
  objc_setAssociatedObject(object, &first, object, OBJC_ASSOCIATION_ASSIGN);
  objc_setAssociatedObject(object, &second, object, OBJC_ASSOCIATION_ASSIGN);
  // CHECK: has associations

  [object release];
  [object release];
  show("live", liveObjects()); // CHECK: live: 0
  show("cleared", objc_loadWeakRetained(&first) == nil); // CHECK: cleared: 1
}

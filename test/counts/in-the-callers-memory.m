// An object in the caller's memory is counted inside that memory, and so with no lock.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Placed : TestRoot
@end
@implementation Placed
- (void)dealloc {
  puts("dealloc");
  objc_destructInstance(self);
  if (0)
    [super dealloc];
}
@end

int main(void) {
  uintptr_t memory[4] = {0};
  id object = objc_constructInstance([Placed class], &memory[2]), weak;
  uintptr_t isa = memory[2];
  objc_initWeak(&weak, objc_retain(object));
  show("count", [object retainCount]); // CHECK: count: 2
  show("in the isa", memory[2] != isa); // CHECK: in the isa: 1
  object_setClass(object, [Placed class]);
  objc_release(object);
  show("before it", memory[0] | memory[1]); // CHECK: before it: 0
  objc_release(object); // CHECK: dealloc
  show("cleared", objc_loadWeakRetained(&weak) == nil); // CHECK: cleared: 1
  objc_destroyWeak(&weak);
}

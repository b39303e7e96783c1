// An object that was freed because its ivar's constructor threw is no leak.
// REQUIRES: apple || gnustep
// RUN: %build && %herald run --leaks %program 2>&1 | FileCheck %s
// CHECK: {{.*}}: LEAKS: 0 objects leaked, of 1 alive at exit

#include "test.h"

struct Refuses {
  Refuses() { throw 1; }
};

@interface Holder : TestRoot {
  Refuses member;
}
@end
@implementation Holder
@end

id kept;

int main() {
  kept = [TestRoot new];
  try {
    class_createInstance([Holder class], 0);
  } catch (int) {
  }
}

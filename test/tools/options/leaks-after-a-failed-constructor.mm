// An object that was freed because its ivar's constructor threw is no leak.
// REQUIRES: apple || gnustep
// RUN: %build && %herald run --leaks %program 2>&1 | %check
// CHECK: {{.*}}: LEAKS: 1 live object{{s?}} at exit
// CHECK: {{.*}}: LEAKS: 1 TestRoot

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

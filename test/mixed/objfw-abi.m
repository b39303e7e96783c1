// Code for ObjFW's ABI cannot be told from GNUstep's 1.x, so it is read as that, and runs.
// RUN: %clang -fobjc-runtime=objfw -DTestRoot=ObjFWRoot %s %S/../support/test.m %link -lobjc -o %t
// RUN: %run %t | %check

#include "test.h"

@interface Base : TestRoot
@end
@implementation Base
- (Large)large {
  return (Large){{1, 2, 3, 4, 5, 6}};
}
@end

@interface Derived : Base
@end
@implementation Derived
- (Large)large {
  Large large = [super large];
  large.word[0] = 7;
  return large;
}
@end

int main(void) {
  show("large", [[Derived new] large]); // CHECK: large: 7 2 3 4 5 6
}

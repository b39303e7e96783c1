// As on libobjc2, a message that nothing takes gives zero.
// REQUIRES: gnustep || gnustep1
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Flying
- (long)height;
- (double)speed;
- (long double)mass;
@end

int main(void) {
  id thing = [TestRoot new];
  show("height", [thing height]); // CHECK: height: 0
  show("speed", [thing speed] == 0); // CHECK: speed: 1
  show("mass", [thing mass] == 0); // CHECK: mass: 1
  [thing release];
}

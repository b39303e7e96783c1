// A block is an object: it answers -copy, -retain, -release and NSObject's other messages.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  id object = [TestRoot new];
  id onStack = ^{
    return object;
  };
  id global = ^{
  };
  id copy = [onStack copy];
  show("moved", copy != onStack); // CHECK: moved: 1
  show("global stays", [global copy] == global); // CHECK: global stays: 1
  printf("%d %d %d\n", [onStack isKindOfClass:[NSObject class]],
         [global isKindOfClass:[NSObject class]], [copy isKindOfClass:[NSObject class]]);
  // CHECK: 1 1 1

  [object release];
  @autoreleasepool {
    [[copy retain] autorelease];
    objc_release(objc_retain(copy));
  }
  show("live", liveObjects()); // CHECK: live: 1
  [copy release];
  show("live", liveObjects()); // CHECK: live: 0
}

// Popping a pool that is already closed, or is another thread's, stops with the token's address.
// REQUIRES: apple
// RUN: %build
// RUN: %aborts %t | FileCheck %s
// RUN: %aborts %t other-thread | FileCheck %s

#include "test.h"

int main(int argc, char **argv) {
  void *outer = objc_autoreleasePoolPush();
  [[TestRoot new] autorelease];
  void *inner = objc_autoreleasePoolPush();
  [[TestRoot new] autorelease];
  printf("token %p\n", inner); // CHECK: token [[TOKEN:0x[0-9a-f]+]]

  if (argc > 1) {
    joinThread(startThread(^{
      objc_autoreleasePoolPop(inner);
    }));
  } else {
    objc_autoreleasePoolPop(outer);
    objc_autoreleasePoolPop(inner);
  }
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: pool
  // CHECK-DAG: [[TOKEN]]
}

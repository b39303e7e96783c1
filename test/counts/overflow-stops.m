// A count whose field is about to wrap round, as thousands of stalled threads would leave it, stops
// the program.
// REQUIRES: apple
// RUN: %build && %aborts %t | FileCheck %s

#include "test.h"

int main(void) {
  id object = [NSObject new];
  *(uintptr_t *)object |= (uintptr_t)8191 << 50;
  objc_retain(object); // CHECK: a reference count has overflowed
}

// Releasing an object that is already deallocating is reported, and never runs -dealloc again.
// REQUIRES: apple
// RUN: %build
// RUN: (ulimit -c 0; %run %t 2>&1 || true) | FileCheck %s --implicit-check-not='dealloc of'

#include "test.h"

@interface Thing : NSObject
@end
@implementation Thing
- (void)dealloc {
  printf("dealloc of %p\n", self);
  [self release];
  [super dealloc];
}
@end

int main(void) {
  [[Thing new] release];
  // CHECK: dealloc of [[ADDRESS:0x[0-9a-f]+]]
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: Thing
  // CHECK-DAG: [[ADDRESS]]
  // CHECK-DAG: release
}

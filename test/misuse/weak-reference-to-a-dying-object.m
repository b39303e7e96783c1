// Making a weak reference to a deallocating object stops with its class and address.
// REQUIRES: apple
// RUN: %build && %aborts %t | FileCheck %s

#include "test.h"

static id weak;

@interface Thing : NSObject
@end
@implementation Thing
- (void)dealloc {
  printf("object %p\n", self);
  objc_storeWeak(&weak, self);
  [super dealloc];
}
@end

int main(void) {
  [[Thing new] release];
  // CHECK: object [[ADDRESS:0x[0-9a-f]+]]
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: weak
  // CHECK-DAG: Thing
  // CHECK-DAG: [[ADDRESS]]
}

// Registering a taken or an invalid tag stops with the classes or the number concerned.
// REQUIRES: apple
// RUN: %build
// RUN: %aborts %t 3 | FileCheck %s
// RUN: %aborts %t 300 | FileCheck %s --check-prefix=INVALID

#include "test.h"

@interface First : TestRoot
@end
@implementation First
@end
@interface Second : TestRoot
@end
@implementation Second
@end

int main(int argc, char **argv) {
  _objc_registerTaggedPointerClass(3, [First class]);
  _objc_registerTaggedPointerClass(atoi(argv[1]), [Second class]);
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: First
  // CHECK-DAG: Second
  // INVALID: objc[{{[0-9]+}}]: {{.*}}300
}

// A cycle in the superclass chain stops the program, and does not hang it.
// RUN: %build && %aborts %t | FileCheck %s

#include "test.h"

@interface Upper : TestRoot
@end
@implementation Upper
@end
@interface Lower : Upper
@end
@implementation Lower
@end

int main(void) {
  id object = [Lower new];
  ((Class *)[Upper class])[1] = [Lower class];
  sendLong(object, @selector(missing));
  // CHECK: objc[{{[0-9]+}}]:
  // CHECK-DAG: cycle
  // CHECK-DAG: {{Upper|Lower}}
}

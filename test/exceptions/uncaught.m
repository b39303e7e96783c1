// An object that nothing catches goes to the uncaught handler if there is one, and then aborts.
// RUN: %build
// RUN: %aborts %t handler | FileCheck %s
// RUN: %aborts %t | FileCheck %s --check-prefix=DEFAULT

#include "test.h"

@interface Problem : TestRoot
@end
@implementation Problem
@end
@interface Unrelated : TestRoot
@end
@implementation Unrelated
@end

static void handler(id exception) { show("handler", [exception class]); }

NOINLINE static void fail(void) { @throw [Problem new]; }

int main(int argc, char **argv) {
  if (argc > 1)
    objc_setUncaughtExceptionHandler(handler);
  @try {
    fail();
  } @catch (Unrelated *thrown) {
    return 0;
  }
  // CHECK: handler: Problem
  // DEFAULT: objc[{{[0-9]+}}]: {{.*}}Problem
}

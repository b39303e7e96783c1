// An object that nothing catches reaches the C++ terminate handler on objc4, and not on the others.
// RUN: %build && %aborts %t | grep -v '^qemu:' | %check

#include "test.h"

#include <exception>

int main() {
#ifndef __NEXT_RUNTIME__
  // An earlier throw makes no difference to them.
  try {
    objc_exception_throw([TestRoot class]);
  } catch (...) {
  }
#endif
  std::set_terminate([] {
    puts("terminate handler");
    abort();
  });
  objc_setUncaughtExceptionHandler([](id) { puts("uncaught handler"); });
  objc_exception_throw([TestRoot new]);
  // CHECK: uncaught handler
  // CHECK: objc[{{[0-9]+}}]: uncaught exception: {{.*}} TestRoot
  // APPLE: terminate handler
}

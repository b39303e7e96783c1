// A C++ clause for void * does not catch an object, and objc_terminate is std::terminate.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

#include <exception>

int main() {
  try {
    objc_exception_throw([TestRoot new]);
  } catch (void *) {
    puts("as a pointer");
  } catch (...) {
    puts("as anything"); // CHECK: as anything
  }
  std::set_terminate([] {
    puts("terminate handler"); // CHECK: terminate handler
    _exit(0);
  });
  objc_terminate();
}

// Exceptions cross between files of plain Objective-C and of Objective-C++, in both directions.
// REQUIRES: apple || gnustep
// RUN: %clang -x objective-c -std=gnu17 -Wno-unused-command-line-argument -c %s -o %t.o
// RUN: %build %t.o && %run %t | %check

#include "test.h"

#ifndef __cplusplus
void passThrough(void (*body)(void)) {
  @try {
    body();
  } @catch (id thrown) {
    puts("@catch (id)");
    @throw;
  } @finally {
    puts("@finally");
  }
}

void swallow(void (*body)(void)) {
  @try {
    body();
  } @catch (...) {
    puts("@catch (...)");
  }
}
#else
extern "C" void passThrough(void (*body)()), swallow(void (*body)());

struct Error {
  ~Error() { puts("destroyed"); }
};

int main() {
  try {
    passThrough([] { @throw [TestRoot new]; });
    // CHECK: @catch (id)
    // CHECK: @finally
  } catch (TestRoot *thrown) {
    show("caught", [thrown class]); // CHECK: caught: TestRoot
  }

  try {
    passThrough([] { throw 7; }); // CHECK: @finally
  } catch (int thrown) {
    show("caught", thrown); // CHECK: caught: 7
  }

  swallow([] { throw Error(); });
  // CHECK: @catch (...)
  // CHECK: destroyed
}
#endif

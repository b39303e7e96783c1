// An added handler belongs to the innermost @try of Objective-C. One that starts later does not run
// it, and a C++ try is passed over. Handlers run in the order in which they were added.
// REQUIRES: apple
// RUN: %cxx -std=c++17 -fPIC -c %S/Inputs/cxx-thrower.cpp -o %t.o
// RUN: %build %t.o -lstdc++ && %run %t | %check

#include "test.h"

int catchNumber(void (*body)(void));

static void handler(id unused, void *context) { show("handler", (const char *)context); }

NOINLINE static void fail(void) { @throw [TestRoot class]; }

static void addAndFail(void) {
  objc_addExceptionHandler(handler, "added under C++");
  fail();
}

NOINLINE static void addFour(void) {
  const char *names[] = {"first", "second", "third", "fourth"};
  for (int i = 0; i < 4; i++)
    objc_addExceptionHandler(handler, (void *)names[i]);
}

// As on objc4, a @try is known by its landing pad, which the optimizer may split.
__attribute__((optnone)) int main(void) {
  show("outside a try", objc_addExceptionHandler(handler, "never")); // CHECK: outside a try: 0
  @try {
    addFour();
    @try {
      fail();
    } @catch (id thrown) {
      puts("inner"); // CHECK: inner
    }
    fail();
    // CHECK: handler: first
    // CHECK: handler: second
    // CHECK: handler: third
    // CHECK: handler: fourth
  } @catch (...) {
    puts("outer"); // CHECK: outer
  }

  @
  try {
    catchNumber(addAndFail); // CHECK: handler: added under C++
  } @catch (id thrown) {
    puts("past C++"); // CHECK: past C++
  }
}

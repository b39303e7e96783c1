// @catch (...) { @throw; } lets a thread's exit go on.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

static void (*volatile leave)(void *) = pthread_exit;

int main(void) {
  void *result = joinThread(startThread(^{
    @try {
      leave((void *)7);
    } @catch (...) {
      puts("passing through"); // CHECK: passing through
      @throw;
    }
  }));
  show("result", (long)result); // CHECK: result: 7
}

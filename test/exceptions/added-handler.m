// An added handler runs when an exception reaches the catching frame, unless it was removed first.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

static void handler(id unused, void *context) { show("handler", (const char *)context); }

NOINLINE static void addHandlersAndFail(void) {
  objc_removeExceptionHandler(objc_addExceptionHandler(handler, "removed"));
  objc_addExceptionHandler(handler, "kept");
  @throw [TestRoot new];
}

int main(void) {
  @try {
    addHandlersAndFail(); // CHECK: handler: kept
  } @catch (id thrown) {
    puts("caught"); // CHECK: caught
  }
}

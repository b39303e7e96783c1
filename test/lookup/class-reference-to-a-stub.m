// objc_loadClassref gives the class in a reference. For a stub it calls the initializer, once.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

static Class complete(void *stub, void *argument) {
  puts("initializer");
  return [TestRoot class];
}

int main(void) {
  Class reference = [TestRoot class];
  show("plain", objc_loadClassref(&reference)); // CHECK: plain: TestRoot

  static struct {
    uintptr_t isa;
    Class (*initializer)(void *, void *);
  } stub = {1, complete};
  reference = (Class)((uintptr_t)&stub + 1);
  // CHECK: initializer
  show("stub", objc_loadClassref(&reference)); // CHECK: stub: TestRoot
  show("stored", reference); // CHECK: stored: TestRoot
  show("again", objc_loadClassref(&reference)); // CHECK: again: TestRoot
}

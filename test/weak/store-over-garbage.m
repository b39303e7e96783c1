// As on a Mac, a weak store does not read what an uninitialized variable points at.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  id object = [TestRoot new];
  id variable = (id)0x100;
  objc_storeWeak(&variable, object);
  show("stored", variable == object); // CHECK: stored: 1
  [object release];
  show("cleared", variable == nil); // CHECK: cleared: 1
}

// In Objective-C++, @throw; inside @catch (...) throws the same object again.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

int main() {
  id object = [TestRoot new];
  @try {
    @try {
      @throw object;
    } @catch (...) {
      @throw;
    }
  } @catch (id caught) {
    show("same", caught == object); // CHECK: same: 1
  }
}

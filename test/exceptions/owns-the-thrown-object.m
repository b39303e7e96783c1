// A thrown object stays alive while it is in flight, and is let go when its handler ends.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

NOINLINE static void fail(id object) { @throw object; }

int main(void) {
  id object = [TestRoot new];
  @try {
    @try {
      fail(object);
    } @finally {
      [object release];
    }
  } @catch (...) {
    show("in the handler", liveObjects()); // CHECK: in the handler: 1
  }
  show("afterwards", liveObjects()); // CHECK: afterwards: 0
}

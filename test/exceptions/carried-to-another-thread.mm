// std::exception_ptr carries an Objective-C exception to another thread, and owns its object.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check
// RUN: %if libc++ && O2 %{ %build -stdlib=libc++ && %run %t | %check %}

#include "test.h"

#include <exception>

static std::exception_ptr carried;

int main() {
  id object = [TestRoot new];
  joinThread(startThread(^{
    try {
      @throw object;
    } catch (...) {
      carried = std::current_exception();
    }
  }));
  [object release];
  show("live", liveObjects()); // CHECK: live: 1

  @try {
    std::rethrow_exception(carried);
  } @catch (TestRoot *thrown) {
    show("same object", thrown == object); // CHECK: same object: 1
  }
  carried = nullptr;
  show("live", liveObjects()); // CHECK: live: 0
}

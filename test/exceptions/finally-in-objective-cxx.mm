// In Objective-C++, an exception outlives each @finally that it passes, and is then counted right.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check
// RUN: %if libc++ && O2 %{ %build -stdlib=libc++ && %run %t | %check %}

#include "test.h"

#include <exception>

NOINLINE static void passTwoFinallys() {
  @try {
    @try {
      @throw [[TestRoot new] autorelease];
    } @finally {
      puts("inner"); // CHECK: inner
    }
  } @finally {
    puts("outer"); // CHECK: outer
  }
}

int main() {
  @try {
    void *pool = objc_autoreleasePoolPush();
    @try {
      passTwoFinallys();
    } @finally {
      objc_autoreleasePoolPop(pool);
    }
  } @catch (id caught) {
    show("live in the handler", liveObjects()); // CHECK: live in the handler: 1
  }
  show("live", liveObjects()); // CHECK: live: 0
  show("uncaught", std::uncaught_exceptions()); // CHECK: uncaught: 0
}

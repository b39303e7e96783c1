// GCC's runtime asks the matcher about @catch (id) too, and passes it Nil.
// REQUIRES: gcc
// RUN: %build && %run %t | %check

#include "test.h"

static objc_exception_matcher stockMatcher;

static int refuseOnce(Class clause, id exception) {
  static int questions;
  show("asked with Nil", clause == Nil);
  return questions++ && stockMatcher(clause, exception);
}

NOINLINE static void failAndTry(void) {
  @try {
    @throw [TestRoot class];
  } @catch (id thrown) { // CHECK: asked with Nil: 1
    puts("inner");
  }
}

int main(void) {
  stockMatcher = objc_setExceptionMatcher(refuseOnce);
  @try {
    failAndTry();
  } @catch (id thrown) { // CHECK: asked with Nil: 1
    puts("outer"); // CHECK: outer
  }
}

// The handler that the search chose runs, even if a cleanup changes the thrown object's class.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Failure : TestRoot
@end
@implementation Failure
@end

static void demote(id *object) { object_setClass(*object, [TestRoot class]); }

NOINLINE static void fail(void) {
  __attribute__((cleanup(demote))) id failure = [Failure new];
  @throw failure;
}

int main(void) {
  @try {
    fail();
  } @catch (Failure *failure) {
    puts(object_getClassName(failure)); // CHECK: TestRoot
    [failure release];
  }
}

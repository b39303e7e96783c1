// Exceptions nest inside handlers and @finally blocks, and a rethrow throws the right one.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Outer : TestRoot
@end
@implementation Outer
@end
@interface Inner : TestRoot
@end
@implementation Inner
@end

NOINLINE static void fail(Class cls) { @throw [cls new]; }

static void throwAndCatchInner(void) {
  @try {
    fail([Inner class]);
  } @catch (Inner *thrown) {
    printf("inner, ");
  }
}

static void attempt(void (^body)(void)) {
  @try {
    body();
  } @catch (id thrown) {
    puts(object_getClassName(thrown));
  }
}

int main(void) {
  attempt(^{
    @try {
      fail([Outer class]);
    } @catch (Outer *thrown) {
      throwAndCatchInner();
      @throw;
    } @finally {
      printf("finally, ");
    }
  });
  // CHECK: inner, finally, Outer

  attempt(^{
    @try {
      fail([Outer class]);
    } @finally {
      throwAndCatchInner();
    }
  });
  // CHECK: inner, Outer

  attempt(^{
    @try {
      fail([Outer class]);
    } @finally {
      fail([Inner class]);
    }
  });
  // CHECK: Inner
}

// A C++ exception counts as caught while it is in a box, and as uncaught again when that is thrown.
// REQUIRES: gnustep || gnustep1
// RUN: %cxx -std=c++17 -fPIC -c %S/Inputs/cxx-thrower.cpp -o %t.o
// RUN: %build %t.o -lstdc++ && %run %t | %check

#include "test.h"

#include <objc/hooks.h>
#include <unwind.h>

void throwNumber(int number);
int countUncaught(void);
int catchNumber(void (*body)(void));

@interface Box : TestRoot {
  struct _Unwind_Exception *held;
}
@end
@implementation Box
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
  Box *box = [self new];
  box->held = exception;
  return box;
}
- (void)rethrow {
  struct _Unwind_Exception *exception = held;
  held = NULL;
  _Unwind_Resume_or_Rethrow(exception);
}
- (void)dealloc {
  if (held)
    _Unwind_DeleteException(held);
  [super dealloc];
}
@end

static Class boxClass(int64_t exceptionClass) { return [Box class]; }

static Box *boxed(int number) {
  @try {
    throwNumber(number);
  } @catch (Box *box) {
    return box;
  }
  return nil;
}

static Box *kept;

static void showUncaught(int *unused) { show("unwinding", countUncaught()); }

static void throwKept(void) {
  __attribute__((cleanup(showUncaught))) int guard = 0;
  @throw kept;
}

static void rethrowDirectly(void) { [kept rethrow]; }

int main(void) {
  _objc_class_for_boxing_foreign_exception = boxClass;
  [boxed(1) release];
  show("dropped", countUncaught()); // CHECK: dropped: 0
  kept = boxed(2);
  show("kept", countUncaught()); // CHECK: kept: 0
  // CHECK: unwinding: 1
  show("caught", catchNumber(throwKept)); // CHECK: caught: 2
  [kept release];
  kept = boxed(3);
  show("directly", catchNumber(rethrowDirectly)); // CHECK: directly: 3
  show("at the end", countUncaught()); // CHECK: at the end: 0
  [kept release];
}

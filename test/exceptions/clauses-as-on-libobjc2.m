// Only a clause for its own class takes a box, a clause for a missing class takes every object, and
// a thrown object is sent -rethrow although no hook is set.
// REQUIRES: gnustep || gnustep1
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>
#include <unwind.h>

@interface Missing : TestRoot
@end

@interface Box : TestRoot
@end
@implementation Box
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
  return [self new];
}
- (void)rethrow {
  puts("-rethrow");
}
@end

static Class boxClass(int64_t exceptionClass) { return [Box class]; }

static struct _Unwind_Exception foreign = {.exception_class = 1};
static _Unwind_Reason_Code (*volatile throwForeign)(struct _Unwind_Exception *) =
    _Unwind_RaiseException;

NOINLINE static void letBoxPass(void) {
  @try {
    throwForeign(&foreign);
  } @catch (TestRoot *superclass) {
    puts("as its superclass");
  } @catch (id anything) {
    puts("as id");
  }
}

int main(void) {
  @try {
    @throw [Box new]; // CHECK: -rethrow
  } @catch (Missing *thrown) {
    show("missing class", [thrown class]); // CHECK: missing class: Box
    [thrown release];
  }

  _objc_class_for_boxing_foreign_exception = boxClass;
  @try {
    letBoxPass();
  } @catch (Box *box) {
    puts("as a box"); // CHECK: as a box
    [box release];
  }
}

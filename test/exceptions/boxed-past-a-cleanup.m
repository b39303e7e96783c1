// A foreign exception gets its box, and an exception that a cleanup catches on the way does not.
// REQUIRES: gnustep || gnustep1
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>
#include <unwind.h>

@interface Box : TestRoot
@end
@implementation Box
+ (id)exceptionWithForeignException:(struct _Unwind_Exception *)exception {
  return [self new];
}
@end

static Class boxClass(int64_t exceptionClass) { return [Box class]; }

static struct _Unwind_Exception foreign = {.exception_class = 1};
static _Unwind_Reason_Code (*volatile throwForeign)(struct _Unwind_Exception *) =
    _Unwind_RaiseException;

static void catchAnother(int *unused) {
  @try {
    @throw [TestRoot new];
  } @catch (id caught) {
    printf("inner: %s\n", object_getClassName(caught)); // CHECK: inner: TestRoot
    [caught release];
  }
}

int main(void) {
  _objc_class_for_boxing_foreign_exception = boxClass;
  @try {
    __attribute__((cleanup(catchAnother))) int guard = 0;
    throwForeign(&foreign);
  } @catch (Box *box) {
    printf("outer: %s\n", object_getClassName(box)); // CHECK: outer: Box
    [box release];
  }
}

// GCC's own functions work: threads, locks, conditions, typed selectors and the class handler.
// RUN: %clang -fobjc-runtime=gcc -DTestRoot=GccRoot %s %S/../support/test.m %link -lobjc -o %t
// RUN: %run %t | %check

#include "test.h"

#include <objc/thr.h>

static objc_mutex_t mutex;
static objc_condition_t condition;
static id received;

@interface Worker : TestRoot
@end
@implementation Worker
- (id)take:(id)argument {
  objc_mutex_lock(mutex);
  received = objc_thread_get_data() ? self : argument;
  objc_condition_signal(condition);
  objc_mutex_unlock(mutex);
  return nil;
}
@end

static Class supply(const char *name) { return [Worker class]; }

int main(void) {
  mutex = objc_mutex_allocate();
  condition = objc_condition_allocate();
  show("not the owner", objc_mutex_unlock(mutex)); // CHECK: not the owner: -1
  objc_mutex_lock(mutex);
  show("depth", objc_mutex_trylock(mutex)); // CHECK: depth: 2
  show("wait when nested", objc_condition_wait(condition, mutex)); // CHECK: wait when nested: -1
  objc_mutex_unlock(mutex);

  id worker = [Worker new], argument = [TestRoot new];
  objc_thread_set_data(&mutex);
  objc_thread_detach(@selector(take:), worker, argument);
  while (!received)
    objc_condition_wait(condition, mutex);
  show("received", received == argument); // CHECK: received: 1
  show("own data", objc_thread_get_data() == &mutex); // CHECK: own data: 1

  show("types", sel_getTypeEncoding(sel_getTypedSelector("take:"))); // CHECK: types: @24@0:8@16
  sel_registerTypedName("take:", "i20@0:8i16");
  show("in conflict", sel_getTypedSelector("take:")); // CHECK: in conflict: NULL
  show("responds", __objc_responds_to(worker, @selector(take:))); // CHECK: responds: 1

  objc_setGetUnknownClassHandler(supply);
  show("supplied", objc_getClass("Absent")); // CHECK: supplied: Worker
}

// TSan sees that an object's memory is freed only after a weak load has left the object's own code.
// REQUIRES: native && apple
// RUN: %checked -fsanitize=thread %s -lobjc -o %t && %run %t 2>&1 | %check

#include "test.h"

static int isInside;

@interface Refusing : TestRoot {
  BOOL answer;
}
@end
@implementation Refusing
- (BOOL)retainWeakReference {
  __atomic_store_n(&isInside, 1, __ATOMIC_RELAXED);
  letOthersRun();
  return answer;
}
@end

int main(void) {
  static id weak;
  id object = objc_constructInstance([Refusing class], calloc(1, 16));
  objc_initWeak(&weak, object);
  pthread_t loader = startThread(^{
    objc_loadWeakRetained(&weak);
  });
  WAIT_UNTIL(__atomic_load_n(&isInside, __ATOMIC_RELAXED));
  free(objc_destructInstance(object));
  joinThread(loader);
  puts("no report"); // CHECK: no report
}

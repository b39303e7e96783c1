// Apple's ABI can throw nil, and a clause matches a class whose exceptions come from another image.
// REQUIRES: apple
// RUN: %build_plugin && %build -rdynamic %t.so && %run %t | %check

#include "test.h"

@interface Problem : TestRoot
@end

__attribute__((objc_exception))
@interface SharedProblem : Problem
@end

void fail(id object);

#ifdef PLUGIN
@implementation Problem
@end
@implementation SharedProblem
@end

void fail(id object) { @throw object; }
#else
static void attempt(id object) {
  @try {
    fail(object);
  } @catch (SharedProblem *thrown) {
    puts("SharedProblem");
  } @catch (Problem *thrown) {
    puts("Problem");
  } @catch (id thrown) {
    show("id is nil", thrown == nil);
  }
}

int main(void) {
  attempt([SharedProblem new]); // CHECK: SharedProblem
  attempt([Problem new]); // CHECK: Problem
  attempt(nil); // CHECK: id is nil: 1
}
#endif

// The first clause for the object's class or a superclass catches it, and @finally always runs.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Problem : TestRoot
@end
@implementation Problem
@end
@interface BadProblem : Problem
@end
@implementation BadProblem
@end
@interface Unrelated : TestRoot
@end
@implementation Unrelated
@end

NOINLINE static void fail(id object) { @throw object; }

static void attempt(id object) {
  @try {
    if (object)
      fail(object);
    printf("nothing");
  } @catch (Unrelated *thrown) {
    printf("Unrelated %d", thrown == object);
  } @catch (Problem *thrown) {
    printf("Problem %d", thrown == object);
  } @catch (id thrown) {
    printf("id %d", thrown == object);
  } @finally {
    puts(", finally");
  }
}

int main(void) {
  attempt(nil); // CHECK: nothing, finally
  attempt([Unrelated new]); // CHECK: Unrelated 1, finally
  attempt([Problem new]); // CHECK: Problem 1, finally
  attempt([BadProblem new]); // CHECK: Problem 1, finally
  attempt([makeSubclass([BadProblem class]) new]); // CHECK: Problem 1, finally
  attempt([TestRoot new]); // CHECK: id 1, finally
  attempt([Problem class]); // CHECK: id 1, finally
}

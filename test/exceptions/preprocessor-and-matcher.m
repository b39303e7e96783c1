// The preprocessor chooses what is thrown, once a throw, and the matcher chooses who catches it.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

@interface Wrapper : TestRoot
@end
@implementation Wrapper
@end
@interface Unrelated : TestRoot
@end
@implementation Unrelated
@end

static id wrap(id exception) {
  show("preprocessor", [exception class]);
  return [Wrapper new];
}

static int onlyUnrelated(Class clause, id exception) { return clause == [Unrelated class]; }

static void attempt(void) {
  @try {
    @try {
      @throw [TestRoot new];
    } @catch (id thrown) {
      @throw;
    }
  } @catch (Wrapper *thrown) {
    puts("Wrapper");
  } @catch (Unrelated *thrown) {
    puts("Unrelated");
  } @catch (TestRoot *thrown) {
    puts("TestRoot");
  }
}

int main(void) {
  objc_exception_preprocessor preprocessor = objc_setExceptionPreprocessor(wrap);
  attempt();
  // CHECK: preprocessor: TestRoot
  // CHECK: Wrapper
  show("previous", objc_setExceptionPreprocessor(preprocessor) == wrap); // CHECK: previous: 1

  objc_exception_matcher matcher = objc_setExceptionMatcher(onlyUnrelated);
  attempt(); // CHECK: Unrelated
  objc_setExceptionMatcher(matcher);
  attempt(); // CHECK: TestRoot
}

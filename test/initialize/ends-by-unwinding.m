// A class whose +initialize throws, or exits its thread, counts as initialized and blocks nobody.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Throwing : TestRoot
@end
@implementation Throwing
+ (void)initialize {
  puts("throwing");
  @throw [TestRoot new];
}
@end

@interface Exiting : TestRoot
@end
@implementation Exiting
+ (void)initialize {
  puts("exiting");
  pthread_exit(NULL);
}
@end

int main(void) {
  @try {
    [Throwing class]; // CHECK: throwing
  } @catch (id thrown) {
    show("caught", [thrown class]); // CHECK: caught: TestRoot
  }
  joinThread(startThread(^{
    show("afterwards", [Throwing class]); // CHECK: afterwards: Throwing
    [Exiting class]; // CHECK: exiting
  }));
  show("afterwards", [Exiting class]); // CHECK: afterwards: Exiting
}

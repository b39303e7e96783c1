// A GNUstep plugin may pop a pool again, and its host of Apple's ABI still may not.
// RUN: %image -fobjc-runtime=gnustep-2.2
// RUN: %clang -fobjc-runtime=macosx-10.15 %s %S/../support/test.m %link -lobjc -o %t
// RUN: %aborts %t %t.so | FileCheck %s

#include "test.h"

static void popTwice(void) {
  void *pool = objc_autoreleasePoolPush();
  objc_autoreleasePoolPop(pool);
  objc_autoreleasePoolPop(pool);
  puts("popped twice");
}

#ifdef PLUGIN
@interface Guest : TestRoot
@end
@implementation Guest
+ (void)load {
  popTwice(); // CHECK: popped twice
}
@end
#else
int main(int argc, char **argv) {
  openPlugin(argv[1]);
  popTwice(); // CHECK-NEXT: cannot pop autorelease pool
}
#endif

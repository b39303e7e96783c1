// An uncaught exception shows where it was thrown, with no tool on, and aborts.
// REQUIRES: apple
// RUN: %build_with_foundation && %aborts %t | FileCheck %s
// RUN: OBJC_PRINT_BACKTRACES=NO %aborts %t | FileCheck %s --check-prefix=QUIET

// CHECK: Uncaught exception Dry, reason: no water
// CHECK-NEXT: It was first thrown at:
// CHECK: uncaught-exception.m.tmp 0x{{[0-9a-f]+}} +[Well draw] + [[#]]
// QUIET: no water
// QUIET-NOT: Well

#import <Foundation/Foundation.h>

@interface Well : NSObject
@end

@implementation Well
+ (void)draw {
  [NSException raise:@"Dry" format:@"no water"];
  puts("drawn");
}
@end

int main(void) {
  @autoreleasepool {
    [Well draw];
  }
}

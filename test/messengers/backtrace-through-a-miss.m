// gdb's backtrace goes from +initialize through the miss to the sender, with no unknown frame.
// REQUIRES: O0 && (apple || gnustep)
// UNSUPPORTED: sanitizer
// RUN: %build -g
// RUN: %debug %t backtrace | FileCheck %s --implicit-check-not='#{{[0-9]+ .*}} in ?? ()'

#include "test.h"

@interface Thing : TestRoot
@end
@implementation Thing
+ (void)initialize {
  __builtin_trap();
}
+ (void)poke {
}
@end

static void sender(long marker) { [Thing poke]; }

int main(void) { sender(42); }

// CHECK: #0 {{.*}}initialize
// CHECK: #{{[0-9]+ .*}} in sender (marker=42)
// CHECK-NEXT: #{{[0-9]+ .*}} in main ()

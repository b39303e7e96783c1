// --leaks counts the objects that are alive at exit, by class, the most numerous first.
// RUN: %build && %herald run %program 2>&1 | count 0
// RUN: %herald run --leaks %program 2>&1 | %check
// RUN: %herald run --leaks --zombies %program 2>&1 | %check

// CHECK: {{.*}}: LEAKS: 4 live objects at exit
// CHECK: {{.*}}: LEAKS: 3 Many
// CHECK: {{.*}}: LEAKS: 1 Few

#include "test.h"

@interface Few : TestRoot
@end
@implementation Few
@end

@interface Many : TestRoot
@end
@implementation Many
@end

@interface None : TestRoot
@end
@implementation None
@end

id kept[4];

int main(void) {
  kept[0] = [Few new];
  for (int i = 1; i < 4; i++) {
    kept[i] = [Many new];
    [[Few new] release];
    [[None new] release];
  }
}

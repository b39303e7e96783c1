// With --zombies, a message to a freed object stops the program and names its class and selector.
// RUN: %build && %herald run --zombies %program | count 0
// RUN: %root/test/support/expect-abort %herald run --zombies %program send \
// RUN:   | FileCheck %s -DSELECTOR=speak
// RUN: %root/test/support/expect-abort %herald run --zombies %program release \
// RUN:   | FileCheck %s -DSELECTOR=release

// CHECK: objc[{{[0-9]+}}]: {{.*}}-[Parrot [[SELECTOR]]]

#include "test.h"

@interface Parrot : TestRoot
@end

@implementation Parrot
- (void)speak {
}
@end

int main(int argc, char **argv) {
  Parrot *parrot = [Parrot new];
  [parrot speak];
  [parrot release];
  // This would take the freed memory.
  [[Parrot new] speak];

  if (argc > 1 && strcmp(argv[1], "send") == 0)
    [parrot speak];
  else if (argc > 1)
    objc_release(parrot);
}

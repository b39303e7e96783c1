// With --zombies, a message to a freed object stops the program. The report names its class and
// selector, and the lines that sent the message, freed the object and allocated it.
// RUN: %build -g && %herald run --zombies %program | count 0
// RUN: %root/test/support/expect-abort %herald run --zombies %program send \
// RUN:   | FileCheck %s -DSELECTOR=speak --check-prefixes=CHECK,SEND
// RUN: %root/test/support/expect-abort %herald run --zombies %program release \
// RUN:   | FileCheck %s -DSELECTOR=release --check-prefixes=CHECK,RELEASE

#include "test.h"

@interface Parrot : TestRoot
@end

@implementation Parrot
- (void)speak {
}
@end

// CHECK: objc[{{[0-9]+}}]: -[Parrot [[SELECTOR]]]: message sent to deallocated instance
// CHECK-NEXT: ZOMBIES: the message was sent at:
// SEND-NEXT: #0 main at {{.*}}zombies.m:[[@LINE+14]]
// RELEASE-NEXT: #0 main at {{.*}}zombies.m:[[@LINE+15]]
// CHECK-NEXT: ZOMBIES: the object was freed at:
// CHECK: main at {{.*}}zombies.m:[[@LINE+6]]
// CHECK-NEXT: ZOMBIES: it was allocated at:
// CHECK: main at {{.*}}zombies.m:[[@LINE+2]]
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
  return 0;
}

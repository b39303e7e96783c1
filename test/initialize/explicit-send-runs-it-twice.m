// Sending +initialize as a class's first message runs it twice: once for the runtime, once as sent.
// RUN: %build && %run %t | %check

#include "test.h"

static int runs;

@interface Thing : TestRoot
@end
@implementation Thing
+ (void)initialize {
  runs++;
}
@end

int main(void) {
  [Thing initialize];
  show("runs", runs); // CHECK: runs: 2
  [Thing initialize];
  show("runs", runs); // CHECK: runs: 3
}

// Two +initialize methods that use each other's class on one thread each run once.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Ping : TestRoot
@end
@interface Pong : TestRoot
@end

@implementation Ping
+ (void)initialize {
  puts("Ping begins");
  [[Pong new] release];
  puts("Ping ends");
}
@end

@implementation Pong
+ (void)initialize {
  puts("Pong begins");
  [[Ping new] release];
  puts("Pong ends");
}
@end

int main(void) {
  [Ping class];
  // CHECK: Ping begins
  // CHECK: Pong begins
  // CHECK: Pong ends
  // CHECK: Ping ends
  [Pong class];
}

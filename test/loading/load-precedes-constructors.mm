// An image's +load methods run before its C and C++ constructors, whatever their priority.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

struct Early {
  Early() { puts("C++ constructor"); }
};
static Early early __attribute__((init_priority(101)));

__attribute__((constructor(102))) static void construct() { puts("C constructor"); }

@interface Thing : TestRoot
@end
@implementation Thing
+ (void)load {
  puts("load");
}
@end

int main() {
  // CHECK: load
  // CHECK: C++ constructor
  // CHECK: C constructor
}

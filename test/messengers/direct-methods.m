// A direct class method initializes its class first, and a direct method of nil gives zero.
// REQUIRES: apple || (gnustep && !clang-14 && !clang-16)
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
+ (long)classValue __attribute__((objc_direct));
- (long)value __attribute__((objc_direct));
@end

@implementation Thing
+ (void)initialize {
  puts("initialize");
}
+ (id)self {
  return self;
}
+ (long)classValue {
  return 1;
}
- (long)value {
  return 2;
}
@end

int main(void) {
  show("class", [Thing classValue] + [Thing classValue]);
  // CHECK: initialize
  // CHECK: class: 2
  Thing *volatile thing = [Thing new];
  show("instance", [thing value]); // CHECK: instance: 2
  thing = nil;
  show("nil", [thing value]); // CHECK: nil: 0
}

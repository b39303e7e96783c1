// With no -doesNotRecognizeSelector:, an unknown selector aborts; the resolver hears of no other.
// UNSUPPORTED: gnustep, gnustep1
// RUN: %build && %aborts %t | FileCheck %s

#include "test.h"

@protocol Flying
- (void)fly;
@end

@interface Thing : TestRoot
@end
@implementation Thing
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  show("resolver", selector);
  return NO;
}
@end

int main(void) {
  id thing = [Thing new];
  printf("receiver %p\n", thing); // CHECK: receiver [[THING:0x[0-9a-f]+]]
  [thing fly];
  // CHECK-NEXT: resolver: fly
  // CHECK-NEXT: objc[{{[0-9]+}}]: -[Thing fly]: unrecognized selector sent to instance [[THING]]
}

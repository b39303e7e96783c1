// A send through a message reference passes the real selector as _cmd, and accepts nil.
// REQUIRES: apple
// RUN: %build -Xclang -fobjc-dispatch-method=non-legacy && %run %t | %check
// RUN: llvm-readelf --sections %t | grep objc_msgrefs
// RUN: %build -fno-objc-legacy-dispatch && %run %t | %check

#include "test.h"

// -length is one of the selectors for which the mixed method uses a reference.
@interface Base : TestRoot
@end
@implementation Base
- (SEL)length {
  return _cmd;
}
- (long double)extended {
  return 1;
}
@end

@interface Derived : Base
@end
@implementation Derived
- (SEL)length {
  return [super length];
}
@end

static Base *volatile nobody;

int main(void) {
  show("plain", [[Base new] length] == sel_registerName("length")); // CHECK: plain: 1
  show("super", [[Derived new] length] == sel_registerName("length")); // CHECK: super: 1
  show("nil", [nobody length]); // CHECK: nil: NULL
  show("nil", (double)[nobody extended]); // CHECK: nil: 0
}

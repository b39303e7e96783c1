// Compiled sends to nil and Nil give zero for every type, and keep the x87 stack balanced.
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Shapes
- (long)integer:(long)a;
- (float)single:(float)a;
- (bycopy double)qualified:(double)a;
- (long double)extended;
- (_Complex double)complex:(double)a with:(double)b;
- (_Complex long double)complexExtended;
- (Large)large;
@end

static id<Shapes> volatile nobody;
static Class volatile noClass;

@interface Exhausted : TestRoot
@end
@implementation Exhausted
+ (instancetype)alloc {
  return nil;
}
@end

int main(void) {
  show("integer", [nobody integer:7]); // CHECK: integer: 0
  show("float", [nobody single:7]); // CHECK: float: 0
  show("complex is zero", [nobody complex:7 with:8] == 0); // CHECK: complex is zero: 1
  show("large", [nobody large]); // CHECK: large: 0 0 0 0 0 0

  // The x87 stack has eight slots.
  volatile long double sum = 0;
  for (int i = 0; i < 20; i++) {
    sum = sum + 1 + [nobody extended] + [nobody qualified:7];
    _Complex long double pair = [nobody complexExtended];
    sum = sum + __real__ pair + __imag__ pair;
  }
  show("sum", (double)sum); // CHECK: sum: 20

  show("made by Nil", [noClass alloc] || [[noClass alloc] init] || [noClass new]);
  // CHECK: made by Nil: 0
  show("after a failed +alloc", [[Exhausted alloc] init] != nil); // CHECK: after a failed +alloc: 0
}

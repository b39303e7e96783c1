// Results in registers, in memory and on the x87 stack come back from misses, hits and super sends.
// RUN: %build && %run %t | %check
// RUN: %if apple %{ %build -fno-objc-legacy-dispatch && %run %t | %check %}
// RUN: %if apple %{ %build -Xclang -fobjc-dispatch-method=non-legacy && %run %t | %check %}
// RUN: %if gnustep %{ %build -Xclang -fobjc-dispatch-method=legacy && %run %t | %check %}

#include "test.h"

typedef struct {
  long whole;
  double part;
} Mixed;

@interface Base : TestRoot
@end
@implementation Base
- (long)integer {
  return 1;
}
- (float)single {
  return 1.5;
}
- (long double)extended {
  return 2.5;
}
- (_Complex long double)complex {
  return __builtin_complex(3.0L, 4.0L);
}
- (Mixed)mixed {
  return (Mixed){5, 0.5};
}
- (Large)large:(long)last {
  return (Large){{1, 2, 3, 4, 5, last}};
}
+ (Large)large:(long)last {
  return (Large){{6, 5, 4, 3, 2, last}};
}
@end

@interface Derived : Base
@end
@implementation Derived
- (long)integer {
  return [super integer] * 2;
}
- (float)single {
  return [super single] * 2;
}
- (long double)extended {
  return [super extended] * 2;
}
- (_Complex long double)complex {
  return [super complex] * 2;
}
- (Mixed)mixed {
  return (Mixed){[super mixed].whole * 2, [super mixed].part * 2};
}
- (Large)large:(long)last {
  return [super large:last * 2];
}
+ (Large)large:(long)last {
  return [super large:last * 2];
}
@end

// A super send must start above the class that it was written in, not above the receiver's.
@interface Leaf : Derived
@end
@implementation Leaf
@end

static void report(Base *object) {
  _Complex long double pair = [object complex];
  Mixed mixed = [object mixed];
  printf("%ld %g %Lg %Lg %Lg %ld %g %ld %ld\n", [object integer], [object single],
         [object extended], __real__ pair, __imag__ pair, mixed.whole, mixed.part,
         [object large:6].word[5], [[object class] large:1].word[5]);
}

int main(void) {
  for (int round = 0; round < 2; round++)
    report([Base new]);
  // CHECK-COUNT-2: 1 1.5 2.5 3 4 5 0.5 6 1
  for (int round = 0; round < 2; round++)
    report([Leaf new]);
  // CHECK-COUNT-2: 2 3 5 6 8 10 1 12 2
}

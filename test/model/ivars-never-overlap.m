// Bit-fields and ivars in a superclass's tail padding each keep storage of their own.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Odd : TestRoot {
@public
  char one;
}
@end
@implementation Odd
@end

@interface Padded : Odd {
@public
  char two;
  short three;
}
@end
@implementation Padded
@end

@interface Bits : Padded {
@public
  unsigned four : 2, five : 6;
  unsigned : 0;
  unsigned six : 19;
  char seven;
  unsigned long eight : 41;
  unsigned char nine : 3;
}
@end
@implementation Bits
@end

@interface Tail : Bits {
@public
  unsigned ten : 4;
  char eleven;
}
@end
@implementation Tail
@end

#define EACH_IVAR(X)                                                                               \
  X(one) X(two) X(three) X(four) X(five) X(six) X(seven) X(eight) X(nine) X(ten) X(eleven)

NOINLINE static int nonzeroIvars(Tail *object) {
#define COUNT(ivar) +(object->ivar != 0)
  return 0 EACH_IVAR(COUNT);
}

int main(void) {
  Tail *object = [Tail new];
  volatile long allOnes = -1;
#define FILL(ivar) object->ivar = allOnes, printf(" %d", nonzeroIvars(object)), object->ivar = 0;
  printf("set together:");
  EACH_IVAR(FILL)
  puts(""); // CHECK: set together: 1 1 1 1 1 1 1 1 1 1 1

  show("class", object_getClass(object)); // CHECK: class: Tail
  size_t end = &object->eleven + 1 - (char *)object;
  show("inside", end <= class_getInstanceSize([Tail class])); // CHECK: inside: 1
}

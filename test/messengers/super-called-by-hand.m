// objc_msgSendSuper starts at the class that it is given, and objc_msgSendSuper2 above it.
// RUN: %build && %run %t | %check

#include "test.h"

#ifdef __x86_64__
#define IN_MEMORY(messenger) messenger##_stret
#else
#define IN_MEMORY(messenger) messenger
#endif

typedef long (*SendLong)(void *, SEL, long);
typedef Large (*SendLarge)(void *, SEL, long);

static id expected;

@interface Base : TestRoot
@end
@implementation Base
- (long)add:(long)number {
  return self == expected ? 10 + number : -1;
}
- (Large)large:(long)number {
  return (Large){{self == expected, 10, number}};
}
@end

@interface Derived : Base
@end
@implementation Derived
- (long)add:(long)number {
  return self == expected ? 20 + number : -1;
}
- (Large)large:(long)number {
  return (Large){{self == expected, 20, number}};
}
@end

int main(void) {
  expected = [makeSubclass([Derived class]) new];
  struct objc_super start = {expected, [Derived class]};
  for (int round = 0; round < 2; round++) {
    long at = ((SendLong)objc_msgSendSuper)(&start, @selector(add:), 1);
    long above = ((SendLong)objc_msgSendSuper2)(&start, @selector(add:), 2);
    Large largeAt = ((SendLarge)IN_MEMORY(objc_msgSendSuper))(&start, @selector(large:), 3);
    Large largeAbove = ((SendLarge)IN_MEMORY(objc_msgSendSuper2))(&start, @selector(large:), 4);
    printf("%ld %ld", at, above);
    for (int i = 0; i < 3; i++)
      printf(" %ld/%ld", largeAt.word[i], largeAbove.word[i]);
    puts("");
  }
  // CHECK-COUNT-2: 21 12 1/1 20/10 3/4
}

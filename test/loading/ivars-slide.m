// When a library's class grows, its subclasses' ivars move and stay aligned, with no recompiling.
// UNSUPPORTED: gcc
// RUN: %build_plugin -DHIDDEN=1 && %build -rdynamic %t.so && %run %t | %check
// RUN: %build_plugin -DHIDDEN=43 && %run %t | %check

#include "test.h"

@interface Base : TestRoot
- (void)fill;
- (int)isIntact;
@end

#ifdef PLUGIN
@implementation Base {
  char hidden[HIDDEN];
}
- (void)fill {
  memset(hidden, 'x', HIDDEN);
}
- (int)isIntact {
  return hidden[0] == 'x' && memcmp(hidden, hidden + 1, HIDDEN - 1) == 0;
}
@end
#else
@interface Middle : Base {
@public
  char byte;
  double real;
}
@end
@implementation Middle
@end

@interface Leaf : Middle {
@public
  long double wide;
}
@end
@implementation Leaf
@end

int main(void) {
  Leaf *leaf = [Leaf new];
  [leaf fill];
  leaf->byte = 1;
  leaf->real = 2;
  leaf->wide = 3;
  show("the library's ivars", [leaf isIntact]); // CHECK: the library's ivars: 1
  [leaf fill];
  printf("ours: %d %g %Lg\n", leaf->byte, leaf->real, leaf->wide); // CHECK: ours: 1 2 3

  ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Leaf class], "wide"));
  show("reflected", (char *)leaf + offset == (char *)&leaf->wide); // CHECK: reflected: 1
  show("misalignment", ((uintptr_t)leaf + offset) % 16); // CHECK: misalignment: 0
  show("inside", offset + 16UL <= class_getInstanceSize([Leaf class])); // CHECK: inside: 1
}
#endif

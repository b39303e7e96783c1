// Vector arguments keep their full width across +initialize, the resolver, forwarding and a hit.
// REQUIRES: avx
// RUN: %build -mavx -DWIDTH=32 && %run %t | %check

#include "test.h"

typedef double Vector __attribute__((vector_size(WIDTH)));
typedef void (*Send)(id, SEL, Vector, Vector, Vector, Vector, Vector, Vector, Vector, Vector);
enum { Lanes = WIDTH / sizeof(double) };

static void clearVectors(void) { __builtin_ia32_vzeroall(); }

static void check(id self, SEL _cmd, Vector a, Vector b, Vector c, Vector d, Vector e, Vector f,
                  Vector g, Vector h) {
  Vector all[] = {a, b, c, d, e, f, g, h};
  int damaged = 0;
  for (int i = 0; i < 8; i++)
    for (int lane = 0; lane < Lanes; lane++)
      damaged += all[i][lane] != (i + 1) * (lane + 1);
  printf("%s: %d damaged\n", sel_getName(_cmd), damaged);
}

static id target;

@interface Callee : TestRoot
@end
@implementation Callee
+ (void)initialize {
  clearVectors();
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  clearVectors();
  return sel_isEqual(selector, @selector(resolved)) &&
         class_addMethod(self, selector, (IMP)check, "v@:");
}
- (id)forwardingTargetForSelector:(SEL)selector {
  clearVectors();
  return target;
}
@end

static void send(id receiver, SEL selector) {
  Vector v;
  for (int lane = 0; lane < Lanes; lane++)
    v[lane] = lane + 1;
  ((Send)objc_msgSend)(receiver, selector, v, v * 2, v * 3, v * 4, v * 5, v * 6, v * 7, v * 8);
}

int main(void) {
  Class cls = makeSubclass([Callee class]), real = makeSubclass([TestRoot class]);
  class_addMethod(cls, @selector(plain), (IMP)check, "v@:");
  class_addMethod(real, @selector(forwarded), (IMP)check, "v@:");
  id object = class_createInstance(cls, 0);
  target = [real new];

  send(object, @selector(plain)); // CHECK: plain: 0 damaged
  send(object, @selector(plain)); // CHECK: plain: 0 damaged
  send(object, @selector(resolved)); // CHECK: resolved: 0 damaged
  send(object, @selector(forwarded)); // CHECK: forwarded: 0 damaged
}

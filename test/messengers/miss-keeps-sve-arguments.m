// SVE vectors and predicates keep their full length across the resolver. qemu's CPU has them.
// REQUIRES: aarch64 && qemu
// RUN: %build -march=armv8-a+sve && %run %t | %check

#include "test.h"

#include <arm_sve.h>

static long sumChosen(id self, SEL _cmd, svbool_t chosen, svint32_t values) {
  return svaddv(chosen, values);
}

@interface Callee : TestRoot
@end
@implementation Callee
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  __asm__ volatile("pfalse p0.b\nmov z0.s, #0" ::: "p0", "z0");
  return class_addMethod(self, selector, (IMP)sumChosen, "q@:");
}
@end

int main(void) {
  id object = [Callee new];
  show("wider than q0", svcntw() > 4); // CHECK: wider than q0: 1
  long (*send)(id, SEL, svbool_t, svint32_t) = (void *)objc_msgSend;
  for (int i = 0; i < 2; i++)
    show("lanes lost", svcntw() - send(object, @selector(sum), svptrue_b32(), svdup_s32(1)));
  // CHECK: lanes lost: 0
  // CHECK: lanes lost: 0
}

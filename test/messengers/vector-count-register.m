// The count of vector arguments that a variadic call leaves in %al survives a miss and a hit.
// REQUIRES: x86_64
// RUN: %build && %run %t | %check

#include "test.h"

__attribute__((naked)) static long returnAl(id self, SEL _cmd) { __asm__("movzbl %al, %eax; ret"); }

int main(void) {
  Class cls = makeSubclass([TestRoot class]);
  addLongMethod(cls, @selector(count), returnAl);
  id object = class_createInstance(cls, 0);
  for (int round = 0; round < 2; round++)
    show("al", ((long (*)(id, SEL, ...))objc_msgSend)(object, @selector(count), 1., 2., 3.));
  // CHECK-COUNT-2: al: 3
}

// GCC's ABI and GNUstep's 1.x subclass each other. Fixed offsets that no longer fit are an error.
// DEFINE: %{library} = %clang %s -DPLUGIN -fPIC -shared %link -lobjc -o %t.so
// DEFINE: %{program} = %clang %s %t.so %link -lobjc -o %t.program
// RUN: %{library} -fobjc-runtime=gcc
// RUN: %{program} -fobjc-runtime=gnustep-1.9 && %run %t.program | %check
// RUN: %{library} -fobjc-runtime=gnustep-1.9
// RUN: %{program} -fobjc-runtime=gcc && %run %t.program | %check
// RUN: %{library} -fobjc-runtime=gnustep-1.9 -DGROWN
// RUN: %aborts %t.program | FileCheck %s --check-prefix=GROWN
// GROWN: Derived, in {{.*}}.program, overlap {{.*}} Base, in {{.*}}.so. {{.*}}recompile

#include <objc/Object.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Base : Object {
  long inherited;
#ifdef GROWN
  long added;
#endif
}
- (long)fill;
@end

#ifdef PLUGIN
@implementation Base
- (long)fill {
  return inherited = 1;
}
@end
#else
@interface Derived : Base {
  long own;
}
@end
@implementation Derived
- (long)fill {
  own = 20;
  long above = [super fill];
  return above + own;
}
@end

int main(void) {
  Derived *object = class_createInstance(objc_getClass("Derived"), 0);
  printf("sum: %ld\n", [object fill]); // CHECK: sum: 21
}
#endif

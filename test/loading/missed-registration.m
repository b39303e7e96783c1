// An image that includes no header and bypasses -lobjc stops with its name and the cure.
// The runtime reads a whole word of the unregistered name, which ASan reports first.
// REQUIRES: apple
// UNSUPPORTED: asan
// RUN: %clang %s %link -l:libobjc.so.4.6 -o %t.program
// RUN: %aborts %t.program | FileCheck %s -DIMAGE=.program
// RUN: %clang %s -Dmain=run -fPIC -shared %link -l:libobjc.so.4.6 -o %t.library.so
// RUN: echo 'int run(void); int main(void) { return run(); }' > %t.c
// RUN: %cc %t.c %t.library.so %link -lobjc -o %t
// RUN: %aborts %t | FileCheck %s -DIMAGE=.library.so

__attribute__((objc_root_class))
@interface Bare {
  Class isa;
}
@end

@implementation Bare
+ (int)value {
  return 0;
}
@end

int main(void) { return [Bare value]; }

// CHECK: objc[{{[0-9]+}}]:
// CHECK-DAG: missed-registration.m.tmp[[IMAGE]]
// CHECK-DAG: -lobjc

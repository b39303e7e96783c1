// A class that is left waiting for a superclass of Apple's ABI stops with both images' names.
// RUN: %clang %s -fobjc-runtime=gcc %link -lobjc -o %t.program
// RUN: %aborts %t.program | FileCheck %s
// CHECK: class Stranded, in {{.*}}.program, cannot inherit from NSObject, in {{.*}}libobjc.so.4.6,
// CHECK-SAME: -fobjc-runtime

// Without this the linker would refuse, as it does in all but unusual builds.
long __objc_class_name_NSObject;

__attribute__((objc_root_class))
@interface NSObject {
  Class isa;
}
+ (id)new;
@end

@interface Stranded : NSObject
@end
@implementation Stranded
@end

int main(void) { [Stranded new]; }

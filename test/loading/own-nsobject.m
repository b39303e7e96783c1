// An image that defines NSObject takes that name from the built-in class, silently.
// Foundation's categories would follow the symbol to that class.
// UNSUPPORTED: foundation
// RUN: %clang %s %link -lobjc -o %t && %run %t 2>&1 | %check

#include <objc/runtime.h>
#include <stdio.h>

__attribute__((objc_root_class))
@interface NSObject {
  Class isa;
}
@end

@implementation NSObject
+ (Class)ownClass {
  return self;
}
@end

int main(void) {
  printf("ours: %d\n", [objc_getClass("NSObject") ownClass] == [NSObject ownClass]);
  // CHECK: ours: 1
}

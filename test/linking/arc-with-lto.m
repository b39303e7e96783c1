// ARC code links after full and thin link-time optimization, also from a static library.
// REQUIRES: apple && !sanitizer && clang-19
// RUN: %herald_cc -fobjc-arc -O2 -flto %s -o %t && %run %t | %check
// RUN: %herald_cc -fobjc-arc -O2 -flto=thin -c %s -o %t.o
// RUN: rm -f %t.a && llvm-ar-19 rc %t.a %t.o
// RUN: %herald_cc -O2 -flto=thin %t.a -o %t && %run %t | %check

#include <objc/NSObject.h>
#include <stdio.h>

@interface Counted : NSObject
@end

@implementation Counted
+ (id)counted {
  return [self new];
}
- (void)dealloc {
  puts("freed");
}
@end

@implementation Counted (Greeting)
- (void)greet {
  puts("alive");
}
@end

int main(void) {
  @autoreleasepool {
    [[Counted counted] greet]; // CHECK: alive
  } // CHECK: freed
  puts("done"); // CHECK: done
}

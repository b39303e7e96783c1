// Either compiler, given the prefix and no ABI flag, makes a program that runs.
// RUN: %cc %s %link -lobjc -o %t && %run %t | %check
// RUN: %if gobjc %{ gcc -I%prefix/include %s -L%prefix/lib -Wl,-rpath,%prefix/lib -lobjc -o %t %}
// RUN: %if gobjc %{ %run %t | %check %}

#include <objc/Object.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Greeter : Object
@end
@implementation Greeter
+ (id)new {
  return class_createInstance(self, 0);
}
- (void)greet {
  printf("Hello from %s\n", class_getName([self class]));
}
@end

int main(void) {
  [[Greeter new] greet]; // CHECK: Hello from Greeter
  return 0;
}

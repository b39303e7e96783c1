// A library's constructor can call code of the program, whose own constructors have yet to run.
// REQUIRES: apple
// RUN: %build_plugin && %build -rdynamic -Wl,--no-as-needed %t.so && %run %t | %check

#include "test.h"

long valueFromProgram(void);

#ifdef PLUGIN
__attribute__((constructor)) static void early(void) { printf("early: %ld\n", valueFromProgram()); }
#else
@interface Thing : TestRoot
@end
@implementation Thing
+ (void)load {
  puts("load");
}
- (long)value {
  return 1;
}
@end

long valueFromProgram(void) { return [[Thing new] value]; }

int main(void) {
  // CHECK: early: 1
  // CHECK: load
}
#endif

// A block's type signature, and whether it returns in memory, can be read from the block.
// RUN: %build && %run %t | %check

#include "test.h"

#include <Block_private.h>

int main(void) {
  id object = nil;
  show("global", _Block_signature(^int(double a) {
         return 0;
       })); // CHECK: global: i16@?0d8
  show("with helpers", _Block_signature(^id(void) {
         return object;
       }));
  // CHECK: with helpers: @8@?0
  show("in registers", _Block_use_stret(^{
         return 1;
       })); // CHECK: in registers: 0
  show("in memory", _Block_use_stret(^{
         return (Large){};
       }));
  // X86_64: in memory: 1
  // AARCH64: in memory: 0
}

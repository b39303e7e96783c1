// Block_size and the two dump functions of libBlocksRuntime describe a block and a variable.
// RUN: %build && %run %t | %check

#include "test.h"

#include <Block_private.h>

int main(int argc, char **argv) {
  __block long shared = argc;
  long (^block)(void) = ^{
    return shared;
  };
  show("size", Block_size(block)); // CHECK: size: 40
  fputs(_Block_dump(block), stdout);
  // CHECK: stack block 0x{{[0-9a-f]+}}
  // CHECK: size: 40
  // CHECK: invoke: 0x{{[0-9a-f]+}}
  // CHECK: signature: q8@?0

  id copy = Block_copy(block);
  printf("%.10s\n", _Block_dump(copy)); // CHECK: heap block
  fputs(_Block_byref_dump(*(struct Block_byref **)((struct Block_layout *)copy + 1)), stdout);
  // CHECK: heap __block variable 0x{{[0-9a-f]+}}
  // CHECK: size: 32
  Block_release(copy);
  fputs(_Block_dump(NULL), stdout); // CHECK: no block
}

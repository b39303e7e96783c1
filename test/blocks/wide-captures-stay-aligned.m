// Captured values and __block variables keep an alignment above malloc's when they move to the heap.
// RUN: %build && %run %t | %check

#include "test.h"

typedef struct {
  _Alignas(64) long value;
} Wide;

static NOINLINE long misalignment(const void *address) {
  volatile uintptr_t bits = (uintptr_t)address;
  return bits % _Alignof(Wide);
}

int main(void) {
  long misaligned = 0, sum = 0;
  long (^copies[8])(void);
  for (int i = 0; i < 8; i++) {
    Wide captured = {i};
    __block Wide shared = {1};
    copies[i] = Block_copy(^long {
      return misalignment(&captured) + misalignment(&shared) ? -1 : captured.value + shared.value;
    });
  }
  for (int i = 0; i < 8; i++) {
    misaligned += copies[i]() < 0;
    sum += copies[i]();
    Block_release(copies[i]);
  }
  show("misaligned", misaligned); // CHECK: misaligned: 0
  show("sum", sum); // CHECK: sum: 36

  // A variable may be aligned beyond its size. These stay alive, so that each gets another address.
  for (int i = 0; i < 8; i++) {
    __block _Alignas(64) int small = 0;
    copies[i] = Block_copy(^long {
      return misalignment(&small);
    });
  }
  for (int i = 0; i < 8; i++) {
    misaligned += copies[i]() != 0;
    Block_release(copies[i]);
  }
  show("small and misaligned", misaligned); // CHECK: small and misaligned: 0
}

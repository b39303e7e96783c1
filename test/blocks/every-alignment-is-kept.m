// A small captured value or __block variable keeps on the heap whatever alignment it was given.
// RUN: %build && %run %t | %check

#include "test.h"

enum { kCopies = 32 };

static NOINLINE long isPast(const void *address, size_t alignment) {
  volatile uintptr_t bits = (uintptr_t)address;
  return bits % alignment != 0;
}

// The copies stay alive together, so that each gets another address.
#define TRY(alignment)                                                                             \
  do {                                                                                             \
    long (^copies[kCopies])(void), misaligned = 0;                                                 \
    for (int i = 0; i < kCopies; i += 2) {                                                         \
      _Alignas(alignment) char captured = 1;                                                       \
      __block _Alignas(alignment) char shared = 1;                                                 \
      copies[i] = Block_copy(^{                                                                    \
        return isPast(&captured, alignment);                                                       \
      });                                                                                          \
      copies[i + 1] = Block_copy(^{                                                                \
        return isPast(&shared, alignment);                                                         \
      });                                                                                          \
    }                                                                                              \
    for (int i = 0; i < kCopies; i++) {                                                            \
      misaligned += copies[i]();                                                                   \
      Block_release(copies[i]);                                                                    \
    }                                                                                              \
    show(#alignment, misaligned);                                                                  \
  } while (0)

int main(void) {
  TRY(16); // CHECK: 16: 0
  TRY(32); // CHECK: 32: 0
  TRY(128); // CHECK: 128: 0
  TRY(4096); // CHECK: 4096: 0
}

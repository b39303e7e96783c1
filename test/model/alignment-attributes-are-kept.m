// An ivar has the alignment of its attribute, although no ABI records that. This holds wherever the
// ivar lies in its class, and when the superclass has ivars that the compiler did not see.
// RUN: %build && %run %t | %check
// RUN: %if !gcc %{ %clang -DHIDDEN -c %s -o %t.o %}
// RUN: %if !gcc %{ %build -DELSEWHERE %t.o && %run %t | %check %}

#include "test.h"

@interface Base : TestRoot
@end

#if defined(HIDDEN)
@implementation Base {
  long unseen[3];
}
@end
#else
#ifndef ELSEWHERE
@implementation Base
@end
#endif

#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define CLASS(Name, Super, ...)                                                                    \
  @interface Name : Super {                                                                        \
  @public                                                                                          \
    __VA_ARGS__                                                                                    \
  }                                                                                                \
  @end                                                                                             \
  @implementation Name                                                                             \
  @end

// clang-format off
CLASS(First, Base, float it[4] ALIGNED(16);)
CLASS(AfterAByte, Base, char byte; int it ALIGNED(32); char last;)
CLASS(AfterThreeWords, Base, int words[5]; float it[8] ALIGNED(32);)
CLASS(CacheLine, Base, long word; long it ALIGNED(64);)
CLASS(Page, Base, char it ALIGNED(4096);)
CLASS(AfterBits, Base, unsigned low : 3, high : 20; long it ALIGNED(32); char last;)
CLASS(Heir, CacheLine, char byte;)
CLASS(Second, First, char byte; short other ALIGNED(128);)
CLASS(Unpadded, TestRoot, long word; float it[4] ALIGNED(16);)
CLASS(UnpaddedWide, TestRoot, long words[3]; float it[8] ALIGNED(32);)
CLASS(Pair, TestRoot, long word; struct { long first, second; } it ALIGNED(16);)
CLASS(Scalar, TestRoot, long word; long it ALIGNED(16); long last;)
// clang-format on

static NOINLINE int isPast(void *address, size_t alignment) {
  volatile uintptr_t bits = (uintptr_t)address;
  return bits % alignment != 0;
}

// The objects stay alive together, so that each gets another address.
#define TRY(Name, ivar, alignment)                                                                 \
  do {                                                                                             \
    Name *objects[16];                                                                             \
    int misaligned = 0;                                                                            \
    for (int i = 0; i < 16; i++) {                                                                 \
      objects[i] = class_createInstance([Name class], i / 2 * 8);                                  \
      misaligned += isPast(&objects[i]->ivar, alignment);                                          \
    }                                                                                              \
    for (int i = 0; i < 16; i++)                                                                   \
      object_dispose(objects[i]);                                                                  \
    show(#Name, misaligned);                                                                       \
  } while (0)

int main(void) {
  TRY(First, it, 16); // CHECK: First: 0
  TRY(AfterAByte, it, 32); // CHECK: AfterAByte: 0
  TRY(AfterThreeWords, it, 32); // CHECK: AfterThreeWords: 0
  TRY(CacheLine, it, 64); // CHECK: CacheLine: 0
  TRY(Page, it, 4096); // CHECK: Page: 0
  TRY(AfterBits, it, 32); // CHECK: AfterBits: 0
  TRY(Heir, it, 64); // CHECK: Heir: 0
  TRY(Second, it, 16); // CHECK: Second: 0
  TRY(Second, other, 128); // CHECK: Second: 0
  TRY(Unpadded, it, 16); // CHECK: Unpadded: 0
  TRY(UnpaddedWide, it, 32); // CHECK: UnpaddedWide: 0
  TRY(Pair, it, 16); // CHECK: Pair: 0
#if defined(__NEXT_RUNTIME__) || !__has_feature(objc_nonfragile_abi)
  TRY(Scalar, it, 16);
  // APPLE: Scalar: 0
  // GCC: Scalar: 0
#endif
}
#endif

// 256 distinct methods, of which numberedMethods[n] returns n whatever its selector.

#pragma once

#include <objc/runtime.h>

// clang-format off
#define FOR_16(X, high)                                                                            \
  X(high##0) X(high##1) X(high##2) X(high##3) X(high##4) X(high##5) X(high##6) X(high##7)          \
  X(high##8) X(high##9) X(high##a) X(high##b) X(high##c) X(high##d) X(high##e) X(high##f)
#define FOR_256(X)                                                                                 \
  FOR_16(X, 0x0) FOR_16(X, 0x1) FOR_16(X, 0x2) FOR_16(X, 0x3) FOR_16(X, 0x4) FOR_16(X, 0x5)        \
  FOR_16(X, 0x6) FOR_16(X, 0x7) FOR_16(X, 0x8) FOR_16(X, 0x9) FOR_16(X, 0xa) FOR_16(X, 0xb)        \
  FOR_16(X, 0xc) FOR_16(X, 0xd) FOR_16(X, 0xe) FOR_16(X, 0xf)
// clang-format on

#define DEFINE_METHOD(number)                                                                      \
  static long return##number(id self, SEL _cmd) { return number; }
#define LIST_METHOD(number) (IMP) return##number,

FOR_256(DEFINE_METHOD)
static const IMP numberedMethods[] = {FOR_256(LIST_METHOD)};

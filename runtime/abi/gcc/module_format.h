// The records of GCC's ABI and of GNUstep's 1.x, which extends it.
#pragma once

#include "abi/gnu/format.h"

namespace herald::gcc {

struct LegacyMethod {
  const char *name;
  const char *types;
  IMP imp;
};

// A null list has none.
std::span<const LegacyMethod> legacyMethodsOf(const void *list);

const gnu::ProtocolList *legacyProtocolsOf(Class cls);

// The two differ in one rule of reflection.
const gnu::GnuFormat &gccFormat();
const gnu::GnuFormat &gnustep1Format();

// For the protocols that are registered next. Clang emits optional methods and properties even for
// GCC's ABI, but nothing in the record says so.
void setProtocolsAreLong(bool areLong) REQUIRES(modelLock);

} // namespace herald::gcc

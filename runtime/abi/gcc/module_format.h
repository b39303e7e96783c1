// The records of GCC's ABI and of GNUstep's 1.x, which extends it.
#pragma once

#include "abi/gnu/format.h"

namespace herald::gcc {

struct LegacyMethod {
  const char *name;
  const char *types;
  IMP imp;
};

// Returns the methods in a list, which may be null.
std::span<const LegacyMethod> legacyMethodsOf(const void *list);

const gnu::ProtocolList *legacyProtocolsOf(Class cls);

// These return the formats of the two ABIs, which read records alike.
const gnu::GnuFormat &gccFormat();
const gnu::GnuFormat &gnustep1Format();

// Sets the layout of the protocols that are registered next. Clang emits optional methods and
// properties even for GCC's ABI, but nothing in the record says so.
void setProtocolsAreLong(bool areLong) REQUIRES(modelLock);

} // namespace herald::gcc

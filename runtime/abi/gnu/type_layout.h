// The size and alignment of an encoded type.
#pragma once

#include <cstddef>

namespace herald::gnu {

// This is far beyond any real type, and well within a small stack.
constexpr unsigned kDeepestTypeNesting = 256;

struct TypeLayout {
  size_t size = 0;
  size_t alignment = 1;
  // This says why the type could not be measured, or is null.
  const char *problem = nullptr;
};

// Measures the first type of the text, in time proportional to that text, whatever it is.
TypeLayout measureType(const char *type);

// Says whether the result's address takes the first argument register.
bool isReturnedInMemory(const char *type);

} // namespace herald::gnu

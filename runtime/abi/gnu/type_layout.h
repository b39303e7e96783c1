// The size and alignment of an encoded type.
#pragma once

#include <cstddef>

namespace herald::gnu {

// Far beyond any real type, and well within a small stack.
constexpr unsigned kDeepestTypeNesting = 256;

struct TypeLayout {
  size_t size = 0;
  size_t alignment = 1;
  // Why the type could not be measured, or null.
  const char *problem = nullptr;
};

// Takes time in proportion to the text, whatever that is.
TypeLayout measureType(const char *type);

// Whether the result's address takes the first argument register.
bool isReturnedInMemory(const char *type);

} // namespace herald::gnu

// Memory for the runtime's own records. It comes from malloc, never from the global operator new,
// which a program may replace with one that is not ready or that sends messages.
#pragma once

#include "support/compiler.h"
#include "support/initialized.h"

#include <cstddef>
#include <cstdlib>
#include <new>
#include <string_view>
#include <utility>

namespace herald {

constexpr size_t kMallocAlignment = 16;
// The most alignment that is assumed where none is recorded.
constexpr size_t kWidestVector = 64;

[[noreturn, gnu::cold]] void reportOutOfMemory(size_t size);

inline void *orOutOfMemory(void *memory, size_t size) {
  if (UNLIKELY(!memory && size))
    reportOutOfMemory(size);
  return memory;
}

[[gnu::returns_nonnull]] inline void *allocate(size_t size) {
  void *memory = malloc(size);
  if (UNLIKELY(!memory))
    reportOutOfMemory(size);
  markInitialized(memory, size);
  return memory;
}

inline void *allocateZeroed(size_t size) { return orOutOfMemory(calloc(1, size), size); }

template <typename T, typename... Arguments> T *create(Arguments &&...arguments) {
  return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
}

template <typename T> void destroy(T *object) {
  if (object)
    object->~T();
  free(object);
}

// Frees a block if an exception, or a return, comes before keep().
struct FreeUnlessKept {
  void *block;
  void keep() { block = nullptr; }
  ~FreeUnlessKept() {
    if (UNLIKELY(block))
      free(block);
  }
};

char *copyString(std::string_view text);

// Returns a copy of the text, or null if that is null.
inline char *copyStringOrNull(const char *text) { return text ? copyString(text) : nullptr; }

constexpr size_t roundUp(size_t size, size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

// Memory that is never freed. It is word-aligned, or as aligned as malloc's if every size is. The
// caller supplies the locking.
class Arena {
public:
  void *take(size_t size, size_t smallestBlock = size_t{16} * 1024);

private:
  // A block's first word points at the one before, so that leak checkers reach them all.
  void **block_ = nullptr;
  size_t unused_ = 0;
  size_t total_ = 0;
};

} // namespace herald

// The memory of blocks and __block variables that have moved to the heap.
#pragma once

#include "support/heap.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace herald {

// Nothing records how a block or a __block variable is aligned. But the original's address bounds
// that, and so does its size: after the header, a value starts at a multiple of its alignment.
struct HeapCopy {
  // Copies the original, and leaves room after it for the extra bytes.
  HeapCopy(const void *original, size_t size, size_t extraSize = 0) {
    // Not allocate(), since MemorySanitizer is to see just what it saw in the original.
    auto take = [](size_t total) {
      return static_cast<char *>(orOutOfMemory(malloc(total), total));
    };
    if (size <= 2 * kMallocAlignment) {
      copy = start = take(size + extraSize);
    } else {
      uintptr_t bounds = reinterpret_cast<uintptr_t>(original) | std::bit_floor(size - 1);
      size_t alignment = std::max(kMallocAlignment, bounds & -bounds);
      start = take(size + extraSize + alignment - kMallocAlignment);
      copy = start + (-reinterpret_cast<uintptr_t>(start) & (alignment - 1));
    }
    memcpy(copy, original, size);
  }

  // A heap block has this flag if padding comes before it.
  static constexpr uintptr_t kPadded = 0x10;

  // Notes in a block's padding where that starts, and returns the flag that the block is to have.
  uintptr_t markPadding() const {
    if (copy == start)
      return 0;
    reinterpret_cast<char **>(copy)[-1] = start;
    return kPadded;
  }

  // Returns the address to free for a heap block that has these flags.
  static void *startOf(void *block, uintptr_t flags) {
    return flags & kPadded ? static_cast<void **>(block)[-1] : block;
  }

  char *start;
  char *copy;
};

} // namespace herald

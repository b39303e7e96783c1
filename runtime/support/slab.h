// Slab: memory for records of classes, which are many, small and seldom freed.
//
// Taken one by one from malloc, they would lie among the program's objects. Sends over many classes
// would then touch a page for each object, each class and each cache.
#pragma once

#include "support/heap.h"
#include "support/locks.h"

#include <cstring>

namespace herald {

class Slab {
public:
  // Returns memory that is aligned as malloc's.
  void *take(size_t size) REQUIRES(modelLock) {
    if (!isInSlab(size))
      return allocate(size);
    void *&first = firstFreeOf(size);
    return first ? std::exchange(first, *static_cast<void **>(first))
                 : arena_.take(roundUp(size, kMallocAlignment));
  }

  void *takeZeroed(size_t size) REQUIRES(modelLock) {
    return isInSlab(size) ? memset(take(size), 0, size) : allocateZeroed(size);
  }

  // Takes memory back, with the size that it was taken with.
  void giveBack(void *memory, size_t size) REQUIRES(modelLock) {
    if (isInSlab(size))
      *static_cast<void **>(memory) = std::exchange(firstFreeOf(size), memory);
    else
      free(memory);
  }

private:
  // An index of 512 slots just fits.
  static constexpr size_t kLargest = 4096 + 64;

  // Says whether a record of this size comes from the slab, and not from malloc. A runtime built
  // with AddressSanitizer wants each record checked.
  static bool isInSlab(size_t size) {
    return size <= kLargest && !__has_feature(address_sanitizer);
  }
  void *&firstFreeOf(size_t size) { return firstFree_[(size - 1) / kMallocAlignment]; }

  Arena arena_;
  void *firstFree_[kLargest / kMallocAlignment] = {};
};

// This serves whatever a send does not read. Class records have a slab to themselves.
inline constinit Slab modelSlab;

} // namespace herald

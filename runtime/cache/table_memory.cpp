#include "cache/table_memory.h"

#include "support/heap.h"

#include <algorithm>
#include <bit>
#include <sys/mman.h>

namespace herald {
namespace {

// A runtime built with AddressSanitizer wants each table checked.
constexpr bool kUsesMalloc = __has_feature(address_sanitizer);
// This is below the size of a huge page, which the kernel would fill at the first touch.
constexpr size_t kRegionSize = size_t{1} << 20;

constinit char *unused GUARDED_BY(modelLock) = nullptr;
constinit size_t unusedSize GUARDED_BY(modelLock) = 0;
constinit void *firstFree[sizeof(uint32_t) * 8] GUARDED_BY(modelLock);

// The smallest blocks have no room for a trailer.
constexpr size_t kSmallestBlock = 32;

// Returns the logarithm of the least power of two that, with a trailer, has room for this size.
unsigned orderOf(size_t size) {
  if (size <= kSmallestBlock)
    return 0;
  return std::bit_width(std::max(size, kLargestTableTrailer + kMallocAlignment) -
                        kLargestTableTrailer - 1);
}

} // namespace

void *takeTableMemory(size_t size) {
  if (kUsesMalloc)
    return allocate(size);
  unsigned order = orderOf(size);
  if (void *&first = firstFree[order]; first)
    return std::exchange(first, *static_cast<void **>(first));

  size = order ? (size_t{1} << order) + kLargestTableTrailer : kSmallestBlock;
  if (size > unusedSize) {
    unusedSize = std::max(size, kRegionSize);
    unused = static_cast<char *>(
        mmap(nullptr, unusedSize, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (unused == MAP_FAILED)
      reportOutOfMemory(size);
  }
  unusedSize -= size;
  return std::exchange(unused, unused + size);
}

void giveBackTableMemory(void *memory, size_t size) {
  if (kUsesMalloc)
    free(memory);
  else
    *static_cast<void **>(memory) = std::exchange(firstFree[orderOf(size)], memory);
}

} // namespace herald

#include "support/heap.h"

#include "support/report.h"

#include <algorithm>
#include <bit>

namespace herald {

void reportOutOfMemory(size_t size) {
  fatal("out of memory: malloc could not supply %zu bytes.", size);
}

char *copyString(std::string_view text) {
  auto *copy = static_cast<char *>(allocate(text.size() + 1));
  copy[text.copy(copy, text.size())] = '\0';
  return copy;
}

void *Arena::take(size_t size, size_t smallestBlock) {
  constexpr size_t kLargestBlock = size_t{1024} * 1024;
  size = roundUp(size, sizeof(void *));
  if (size > unused_) {
    unused_ = std::max(size, std::clamp(std::bit_floor(total_ / 4), smallestBlock, kLargestBlock));
    total_ += unused_;
    auto **block = static_cast<void **>(allocate(kMallocAlignment + unused_));
    *block = static_cast<void *>(std::exchange(block_, block));
  }
  unused_ -= size;
  return reinterpret_cast<char *>(block_) + kMallocAlignment + unused_;
}

} // namespace herald

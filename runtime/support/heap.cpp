#include "support/heap.h"

#include "support/report.h"

#include <algorithm>

namespace herald {

void reportOutOfMemory(size_t size) {
  fatal("out of memory: malloc could not supply %zu bytes.", size);
}

char *copyString(std::string_view text) {
  auto *copy = static_cast<char *>(allocate(text.size() + 1));
  copy[text.copy(copy, text.size())] = '\0';
  return copy;
}

void *Arena::take(size_t size) {
  constexpr size_t kBlockSize = size_t{16} * 1024;
  size = roundUp(size, sizeof(void *));
  if (size > unused_) {
    unused_ = std::max(size, kBlockSize);
    auto **block = static_cast<void **>(allocate(sizeof(void *) + unused_));
    *block = static_cast<void *>(std::exchange(block_, block));
  }
  unused_ -= size;
  return reinterpret_cast<char *>(block_ + 1) + unused_;
}

} // namespace herald

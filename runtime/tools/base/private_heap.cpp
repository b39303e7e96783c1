#include "tools/base/private_heap.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace herald::tools {
namespace {

// A block's size, with this header, is a power of two.
struct alignas(max_align_t) Header {
  size_t size;
  Header *nextFree;
};

// Each mapping for blocks is twice the size of the one before, so there are few.
constexpr size_t kMostMappings = 64;

// These are under privateHeapLock.
constinit Range mappings[kMostMappings] = {};
constinit size_t mappingCount = 0;
constinit Range unused = {};
constinit size_t nextMappingSize = size_t{1} << 20;
constinit Header *freeBlocks[64] = {};

Range addMapping(size_t size) {
  void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED || mappingCount == kMostMappings) {
    if (runtime)
      runtime->report("out of memory: the tools could not map %zu bytes.", size);
    _exit(EXIT_FAILURE);
  }
  return mappings[mappingCount++] = {addressOf(memory), addressOf(memory) + size};
}

Header *headerOf(void *block) { return static_cast<Header *>(block) - 1; }

} // namespace

void *mapPrivateMemory(size_t size) {
  std::lock_guard guard(privateHeapLock);
  return reinterpret_cast<void *>(addMapping(size).begin);
}

std::span<const Range> privateMemory() { return {mappings, mappingCount}; }

extern "C" void *__wrap_malloc(size_t size) {
  size = std::bit_ceil(size + sizeof(Header));
  std::lock_guard guard(privateHeapLock);
  if (Header *&first = freeBlocks[std::countr_zero(size)])
    return std::exchange(first, first->nextFree) + 1;
  if (unused.end - unused.begin < size) {
    nextMappingSize = 2 * std::max(nextMappingSize, size);
    unused = addMapping(nextMappingSize);
  }
  auto *header = reinterpret_cast<Header *>(std::exchange(unused.begin, unused.begin + size));
  header->size = size;
  return header + 1;
}

extern "C" void *__wrap_calloc(size_t count, size_t size) {
  return memset(__wrap_malloc(count * size), 0, count * size);
}

// What another library has allocated goes to __real_free instead.
extern "C" void __wrap_free(void *block) {
  if (!block)
    return;
  Header *header = headerOf(block);
  std::lock_guard guard(privateHeapLock);
  header->nextFree = std::exchange(freeBlocks[std::countr_zero(header->size)], header);
}

extern "C" void *__wrap_realloc(void *block, size_t size) {
  void *moved = __wrap_malloc(size);
  if (block)
    memcpy(moved, block, std::min(size, headerOf(block)->size - sizeof(Header)));
  __wrap_free(block);
  return moved;
}

} // namespace herald::tools

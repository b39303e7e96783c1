// Memory is zeroed as it is allocated and as it is freed, since a stale pointer would hide a leak.
#include "tools/lifetimes/allocations.h"

#include "tools/base/private_heap.h"
#include "tools/base/rebinding.h"
#include "tools/lifetimes/address_map.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <malloc.h>

namespace herald::tools {
namespace {

// glibc keeps pointers to the last word of the allocation before a free one.
constexpr size_t kPadding = sizeof(void *);

// These are under recordsLock.
AddressMap<Allocation> allocations;
constinit uint64_t nextSerial = 0;
constinit size_t unplacedObjects = 0;

// This is inverted, so that it is no reference.
constinit thread_local uintptr_t lastAllocation = 0;

size_t padded(size_t size) { return __builtin_elementwise_add_sat(size, kPadding); }

size_t product(size_t count, size_t size) {
  return __builtin_mul_overflow(count, size, &size) ? SIZE_MAX : size;
}

void *record(void *memory, size_t size) {
  if (uintptr_t begin = addressOf(memory)) {
    lastAllocation = ~begin;
    std::lock_guard guard(recordsLock);
    allocations[begin] = {{begin, begin + std::max<size_t>(size, 1)}, nextSerial++, {}, {}};
  }
  return memory;
}

void *allocate(size_t size) { return record(__real_calloc(1, padded(size)), size); }

void *allocateArray(size_t count, size_t size) { return allocate(product(count, size)); }

void *allocateAligned(size_t alignment, size_t size) noexcept {
  void *memory = aligned_alloc(alignment, __builtin_elementwise_add_sat(size, alignment));
  return memory ? record(memset(memory, 0, size), size) : nullptr;
}

// The real function would leave a copy behind in the memory that it frees.
void *reallocate(void *memory, size_t size) {
  if (!memory)
    return allocate(size);
  if (!size) {
    freeAllocation(memory);
    return nullptr;
  }
  size_t room = malloc_usable_size(memory);
  if (padded(size) <= room && size >= room / 4) {
    memset(static_cast<char *>(memory) + size, 0, room - size);
    return record(memory, size);
  }
  // Some room to spare keeps growth by small steps from taking quadratic time.
  size_t wanted = size > room ? std::max(size, room + room / 8) : size;
  void *moved = __real_calloc(1, padded(wanted));
  if (!record(moved, size))
    return nullptr;
  memcpy(moved, memory, std::min(size, room));
  freeAllocation(memory);
  return moved;
}

void *reallocateArray(void *memory, size_t count, size_t size) noexcept {
  return reallocate(memory, product(count, size));
}

} // namespace

void watchAllocations() {
  rebind("malloc", __real_malloc, allocate);
  rebind("calloc", __real_calloc, allocateArray);
  rebind("aligned_alloc", aligned_alloc, allocateAligned);
  rebind("realloc", __real_realloc, reallocate);
  rebind("reallocarray", reallocarray, reallocateArray);
}

void freeAllocation(void *memory) {
  if (!memory)
    return;
  {
    std::lock_guard guard(recordsLock);
    allocations.erase(addressOf(memory));
  }
  explicit_bzero(memory, malloc_usable_size(memory));
  __real_free(memory);
}

void placeObject(id object, const Birth &birth) {
  std::lock_guard guard(recordsLock);
  auto entry = allocations.find(~lastAllocation);
  // An object that lies further in has been cut from a zone's memory.
  bool isCut = !birth.hasAnchor && addressOf(object) - ~lastAllocation > kLargestHeader;
  if (entry == allocations.end() || !entry->second.range.contains(addressOf(object)) || isCut) {
    ++unplacedObjects;
    return;
  }
  entry.value().object = object;
  entry.value().birth = birth;
}

size_t countUnplacedObjects() {
  std::lock_guard guard(recordsLock);
  return unplacedObjects;
}

void forgetAllocations() {
  std::lock_guard guard(recordsLock);
  allocations = {};
  unplacedObjects = 0;
}

std::vector<Allocation> listAllocations() {
  std::vector<Allocation> all, live;
  {
    std::lock_guard guard(recordsLock);
    for (const auto &[address, allocation] : allocations)
      all.push_back(allocation);
  }
  std::ranges::sort(all, {}, [](const Allocation &each) { return each.range.begin; });
  // Of two that overlap, the older was freed unseen.
  for (const Allocation &next : all) {
    if (live.empty() || live.back().range.end <= next.range.begin)
      live.push_back(next);
    else if (live.back().serial < next.serial)
      live.back() = next;
  }
  return live;
}

} // namespace herald::tools

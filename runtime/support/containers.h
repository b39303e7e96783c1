// Library containers on malloc, for data that is used under a lock.
#pragma once

#include "support/heap.h"

#include <cstdint>
#include <vector>

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace herald {

template <typename T> struct MallocAllocator {
  using value_type = T;
  constexpr MallocAllocator() = default;
  template <typename U> constexpr MallocAllocator(const MallocAllocator<U> &) {}
  T *allocate(size_t count) { return static_cast<T *>(herald::allocate(count * sizeof(T))); }
  void deallocate(T *memory, size_t) { free(static_cast<void *>(memory)); }
  bool operator==(const MallocAllocator &) const = default;
};

struct AddressHash {
  size_t operator()(uintptr_t address) const { return address * 0x9E3779B97F4A7C15 >> 32; }
  size_t operator()(const void *address) const {
    return (*this)(reinterpret_cast<uintptr_t>(address));
  }
};

template <typename T> using Vector = std::vector<T, MallocAllocator<T>>;

template <typename Key, typename Value, typename Hash = AddressHash>
using Map =
    tsl::robin_map<Key, Value, Hash, std::equal_to<Key>, MallocAllocator<std::pair<Key, Value>>>;

template <typename Key, typename Hash = AddressHash>
using Set = tsl::robin_set<Key, Hash, std::equal_to<Key>, MallocAllocator<Key>>;

// A Map or a Set keeps this many buckets, however empty it is.
constexpr size_t kSmallTable = 256;

// Says whether a table with more than this many buckets is nearly empty.
template <typename Table> bool isOversized(const Table &table, size_t keptBuckets = kSmallTable) {
  return UNLIKELY(table.bucket_count() > keptBuckets) && table.size() < table.bucket_count() / 16;
}

template <typename Table> void shrink(Table &table) { table.rehash(table.bucket_count() / 4); }

// Erases an entry, and gives memory back once a large table is nearly empty.
template <typename Table>
[[gnu::always_inline]] inline void eraseAndShrink(Table &table, typename Table::iterator entry) {
  table.erase(entry);
  if (isOversized(table))
    shrink(table);
}

// A global that is made on first use, since the runtime runs before global constructors do.
template <typename T> class Lazy {
public:
  T &operator*() {
    if (UNLIKELY(!value_))
      value_ = create<T>();
    return *value_;
  }
  T *operator->() { return &**this; }

private:
  T *value_ = nullptr;
};

// An address in a form that a leak checker does not take for a reference.
using Disguised = uintptr_t;
inline Disguised disguise(const void *address) { return -reinterpret_cast<uintptr_t>(address); }
template <typename T> T *reveal(Disguised address) { return reinterpret_cast<T *>(-address); }

} // namespace herald

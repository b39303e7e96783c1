// SharedIndex: a hash table of pointers that is read without a lock.
//
// Invariant: a slot never becomes empty again, and at least half of them are empty.
// Readers:   load the table and each slot with acquire. That pairs with the writer's release
//            stores, so a reader that sees an entry sees what was written into it before.
// Writers:   hold the lock of whatever owns the index.
// Lifetime:  an outgrown table stays until the index is freed; a reader may be inside.
#pragma once

#include "support/race_detector.h"
#include "support/slab.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>

namespace herald {

// Entry has a member function hash().
template <typename Entry> class SharedIndex {
public:
  // With a slab, writers must hold the model lock.
  explicit constexpr SharedIndex(Slab *slab = nullptr) : slab_(slab) {}

  template <typename Matches>
  [[gnu::always_inline]] Entry *find(size_t hash, Matches matches) const {
    Table *table = table_.load(std::memory_order_acquire);
    return table ? probe(*table, hash, matches).second : nullptr;
  }

  // Adds the entry, in place of one that matches. Returns that one, or null.
  template <typename Matches> Entry *put(Entry *entry, Matches matches) {
    reserve(1);
    Table &table = *table_.load(std::memory_order_relaxed);
    auto [slot, replaced] = probe(table, entry->hash(), matches);
    race_detector::publishing();
    slot->store(entry, std::memory_order_release);
    table.count += !replaced;
    return replaced;
  }

  void add(Entry *entry) { put(entry, matchNothing); }

  // Makes room for this many more entries.
  void reserve(size_t more) {
    Table *table = table_.load(std::memory_order_relaxed);
    size_t needed = 2 * ((table ? table->count : 0) + more);
    if (needed > (table ? table->mask + size_t{1} : 0))
      grow(table, std::bit_ceil(std::max(needed, table ? kSecondCapacity : kFirstCapacity)));
  }

  template <typename Action> void forEach(Action action) const {
    if (Table *table = table_.load(std::memory_order_acquire))
      for (size_t i = 0; i <= table->mask; ++i)
        if (Entry *entry = table->slots[i].load(std::memory_order_acquire))
          action(entry);
  }

  // Gives the tables back to the index's slab. No reader may be left.
  void freeTables() REQUIRES(modelLock) {
    while (Table *table = table_.load(std::memory_order_relaxed)) {
      table_.store(table->outgrown, std::memory_order_relaxed);
      slab_->giveBack(table, sizeFor(table->mask + size_t{1}));
    }
  }

private:
  // An index that outgrows its first table is being filled one entry at a time.
  static constexpr size_t kFirstCapacity = 8;
  static constexpr size_t kSecondCapacity = 64;
  using Slot = std::atomic<Entry *>;
  struct Table {
    Table *outgrown;
    uint32_t mask;
    uint32_t count;
    Slot slots[];
  };

  static size_t sizeFor(size_t capacity) { return sizeof(Table) + capacity * sizeof(Slot); }
  static bool matchNothing(const Entry &) { return false; }

  template <typename Matches>
  [[gnu::always_inline]] static std::pair<Slot *, Entry *> probe(Table &table, size_t hash,
                                                                 Matches matches) {
    for (size_t mask = table.mask, index = hash & mask;; index = (index + 1) & mask) {
      Slot &slot = table.slots[index];
      Entry *entry = slot.load(std::memory_order_acquire);
      if (!entry || LIKELY(matches(*entry)))
        return {&slot, entry};
    }
  }

  [[gnu::noinline]] void grow(Table *old, size_t capacity) UNCHECKED_LOCKING {
    size_t size = sizeFor(capacity);
    auto *table = static_cast<Table *>(slab_ ? slab_->takeZeroed(size) : allocateZeroed(size));
    table->outgrown = old;
    table->mask = capacity - 1;
    table->count = old ? old->count : 0;
    forEach([table](Entry *entry) {
      probe(*table, entry->hash(), matchNothing).first->store(entry, std::memory_order_relaxed);
    });
    table_.store(table, std::memory_order_release);
  }

  std::atomic<Table *> table_ = nullptr;
  Slab *slab_;
};

} // namespace herald

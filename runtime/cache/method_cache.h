// MethodCache: one class's map from selector to implementation.
//
// Invariant: a bucket's key is written once, so a reader's match stays true. Its IMP starts as, and
//            is voided to, _herald_voided, so a reader may jump to whatever it finds there.
//            The mask never shrinks, and is stored after the table that it belongs to.
// Readers:   the messengers in asm/, and find(), without a lock. They load the mask, then the
//            table, so the mask is never too large. One that is too small can only cause a miss.
// Writers:   hold the model lock.
// Lifetime:  an outgrown table lives as long as its class; a reader may be inside.
#pragma once

#include "support/locks.h"
#include "support/messenger.h"

#include <atomic>
#include <span>

namespace herald {

struct Bucket {
  std::atomic<SEL> key;
  std::atomic<IMP> imp;
};

class MethodCache {
public:
  static constexpr uint32_t kLargestCapacity = 65536;

  static uint32_t hash(SEL key) {
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(key)) * HASH_MULTIPLIER >> HASH_SHIFT;
  }

  // A method's code, or a miss entry: _herald_voided if the key is not cached.
  IMP find(SEL key) const {
    const Bucket *bucket = bucketFor(key);
    // Acquire: pairs with the release in insert(). Whoever finds a method also sees what
    // +initialize wrote.
    return bucket ? bucket->imp.load(std::memory_order_acquire) : _herald_voided;
  }

  // The messengers' first probe, as a question.
  bool hasMethodAtHome(SEL key) const {
    uint32_t mask = mask_.load(std::memory_order_acquire);
    const Bucket &bucket = buckets_.load(std::memory_order_acquire)[hash(key) & mask];
    return bucket.key.load(std::memory_order_relaxed) == key &&
           isMethodCode(bucket.imp.load(std::memory_order_acquire));
  }

  // Points at the shared empty table. Nobody may be reading.
  void makeEmpty();
  // Returns whether the key took a new bucket. A full table of the largest size takes none.
  bool insert(SEL key, IMP imp) REQUIRES(modelLock);
  // Returns whether it was cached.
  bool voidKey(SEL key) REQUIRES(modelLock);
  void voidAll() REQUIRES(modelLock);
  // Replaces the table with a constant one of exactly these entries. The capacity must not be
  // lower. After a miss there, the messengers go on to the cache of the fallback class.
  void makeConstant(uint32_t capacity, std::span<const std::pair<SEL, IMP>> entries, Class fallback)
      REQUIRES(modelLock);
  Class fallback() const REQUIRES(modelLock) { return trailerOf(buckets()).fallback; }
  void dropFallback() REQUIRES(modelLock) { trailerOf(buckets()).fallback = nullptr; }
  // Nobody may be reading.
  void freeTables();

  // 0 for the shared empty table.
  uint32_t capacity() const {
    uint32_t mask = mask_.load(std::memory_order_relaxed);
    return mask ? mask + 1 : 0;
  }
  std::span<Bucket> buckets() const REQUIRES(modelLock) {
    return {buckets_.load(std::memory_order_relaxed), capacity()};
  }

  // Visits the keys of outgrown tables too, some more than once.
  template <typename Action> void forEachKeyEverHeld(Action action) const REQUIRES(modelLock) {
    for (std::span<Bucket> table = buckets(); !table.empty(); table = trailerOf(table).outgrown)
      for (const Bucket &bucket : table)
        if (SEL key = bucket.key.load(std::memory_order_relaxed))
          action(key);
  }

private:
  // Follows a table's last bucket.
  struct Trailer {
    uintptr_t endKey;
    Bucket *first;
    // Here, so that a reader never pairs one table with another's fallback.
    std::atomic<Class> fallback;
    std::span<Bucket> outgrown;
  };
  static Trailer &trailerOf(std::span<Bucket> table) {
    return *reinterpret_cast<Trailer *>(table.data() + table.size());
  }

  Bucket *bucketFor(SEL key) const {
    // Acquire, twice: pairs with the releases in publish().
    uint32_t mask = mask_.load(std::memory_order_acquire);
    Bucket *table = buckets_.load(std::memory_order_acquire);
    uint32_t home = hash(key) & mask;
    uint32_t index = home;
    do {
      SEL found = table[index].key.load(std::memory_order_relaxed);
      if (LIKELY(found == key))
        return &table[index];
      if (!found)
        break;
      index = (index + 1) & mask;
    } while (index != home);
    return nullptr;
  }

  bool shouldGrowFor(SEL key, uint32_t capacity, uint32_t occupied) const REQUIRES(modelLock);
  void growFor(SEL key) REQUIRES(modelLock);
  std::span<Bucket> startTable(uint32_t capacity) REQUIRES(modelLock);
  void place(std::span<Bucket> table, SEL key, IMP imp) REQUIRES(modelLock);
  void publish(std::span<Bucket> table) REQUIRES(modelLock);

  std::atomic<Bucket *> buckets_;
  std::atomic<uint32_t> mask_;

public:
  // The class's: see ClassFlag. They share this word so that a send and a retain touch one line.
  std::atomic<uint16_t> flags;

private:
  uint16_t occupied_;

  friend struct MethodCacheLayout;
};

} // namespace herald

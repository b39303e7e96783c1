// MethodCache: one class's map from selector to implementation.
//
// Invariant: the mask never shrinks, and is stored after the table that it belongs to.
//            bucket.h has the rules for a table's contents.
// Readers:   the messengers in asm/, and find(), without a lock. They load the mask, then the
//            table, so the mask is never too large. One that is too small can only cause a miss.
// Writers:   hold the model lock.
// Lifetime:  an outgrown or renewed table lives as long as its class; a reader may be inside.
#pragma once

#include "cache/bucket.h"

#include <span>

namespace herald {

class MethodCache {
public:
  static constexpr uint32_t kLargestCapacity = 65536;

  static uint32_t hash(SEL key) {
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(key)) * HASH_MULTIPLIER >> HASH_SHIFT;
  }

  CachedAnswer find(SEL key) const {
    auto [bucket, state] = bucketFor(key);
    return bucket ? bucket->answerIn(state) : CachedAnswer();
  }

  // Points at the shared empty table. Nobody may be reading.
  void makeEmpty();
  // Returns whether the key has a bucket now. A table of the largest size may refuse it.
  bool insert(SEL key, CachedAnswer answer) REQUIRES(modelLock);
  // Voids the key, and returns whether it was cached.
  bool voidKey(SEL key) REQUIRES(modelLock);
  void voidAll() REQUIRES(modelLock);
  // Replaces the table with a constant one of exactly these entries. The capacity must not be
  // lower. After a miss there, the messengers go on to the cache of the fallback class.
  void makeConstant(uint32_t capacity, std::span<const std::pair<SEL, IMP>> entries, Class fallback)
      REQUIRES(modelLock);
  Class fallback() const REQUIRES(modelLock) { return trailerOf(buckets()).fallback; }
  void dropFallback() REQUIRES(modelLock) { trailerOf(buckets()).fallback = nullptr; }
  // Frees every table that the class has had. Nobody may be reading.
  void freeTables() REQUIRES(modelLock);

  // Returns the number of buckets, or 0 for the shared empty table. The relaxed loads here and in
  // buckets() need no partner: a caller that goes on to read buckets holds the model lock.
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
        if (SEL key = bucket.selector())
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
    // This many keys have found no room, here and in the tables that this one renews.
    uint64_t refusals;
  };
  static Trailer &trailerOf(std::span<Bucket> table) {
    return *reinterpret_cast<Trailer *>(table.data() + table.size());
  }

  std::pair<Bucket *, BucketState> bucketFor(SEL key) const {
    // Acquire, twice: pairs with the releases in publish().
    uint32_t mask = mask_.load(std::memory_order_acquire);
    Bucket *table = buckets_.load(std::memory_order_acquire);
    uint32_t index = hash(key);
    for (uint32_t left = mask;; --left, ++index) {
      Bucket &bucket = table[index & mask];
      BucketState state = bucket.stateFor(key);
      if (LIKELY(isBucketState(state)))
        return {&bucket, state};
      if (!bucket.selector() || !left)
        return {nullptr, BucketState::Voided};
    }
  }

  bool wouldCollide(SEL key, uint32_t capacity) const REQUIRES(modelLock);
  bool hasRoomFor(CachedAnswer answer) const REQUIRES(modelLock);
  bool renewIfDue() REQUIRES(modelLock);
  void growFor(SEL key) REQUIRES(modelLock);
  std::span<Bucket> startTable(uint32_t capacity) REQUIRES(modelLock);
  void place(std::span<Bucket> table, SEL key, CachedAnswer answer) REQUIRES(modelLock);
  void publish(std::span<Bucket> table) REQUIRES(modelLock);

  std::atomic<Bucket *> buckets_;
  std::atomic<uint32_t> mask_;

public:
  // These are the class's ClassFlags. They share this word so that a send and a retain touch one
  // line.
  std::atomic<uint16_t> flags;

private:
  uint16_t occupied_;

  friend struct MethodCacheLayout;
};

} // namespace herald

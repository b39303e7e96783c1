#include "cache/method_cache.h"

#include "cache/table_memory.h"
#include "support/settings.h"

#include <algorithm>
#include <bit>
#include <new>
#include <objc/objc-abi.h>

// The one bucket that every class starts with. The compiler names it.
struct objc_cache {
  herald::Bucket bucket;
  // The messengers look here for a trailer.
  uintptr_t noEndKey;
};
constinit objc_cache _objc_empty_cache = {};

namespace herald {

struct MethodCacheLayout {
  static_assert(sizeof(MethodCache) == 16 && sizeof(Bucket) == 1 << BUCKET_SIZE_LOG2);
  static_assert(offsetof(MethodCache, mask_) == CLASS_MASK - CLASS_BUCKETS);
  static_assert(CLASS_MASK_ABOVE_ZEROS == CLASS_MASK - HASH_SHIFT / 8);
  static_assert(offsetof(Bucket, imp_) == BUCKET_IMP);
  static_assert(offsetof(MethodCache::Trailer, first) == BUCKET_IMP);
  static_assert(offsetof(MethodCache::Trailer, fallback) == END_FALLBACK);
  static_assert(sizeof(MethodCache::Trailer) <= kLargestTableTrailer);
};

namespace {

struct GrowthPolicy {
  uint32_t firstCapacity;
  uint32_t quartersFilled; // of a table, at most
  uint32_t bucketsReserved;
  uint32_t fillsCompletelyUpTo;
  // A collision grows the table until it has this many buckets for each key.
  uint32_t spreadOnCollision;
  bool keepsEntries;

  bool fits(uint32_t occupied, uint32_t capacity) const {
    return occupied + bucketsReserved <= capacity / 4 * quartersFilled ||
           (capacity <= fillsCompletelyUpTo && occupied <= capacity);
  }
};

// A key away from its home bucket costs a mispredicted branch.
constexpr GrowthPolicy kDefaultPolicy = {8, 3, 0, 0, 8, true};
#ifdef __x86_64__
// The messenger counts on never meeting a full table on this CPU.
constexpr GrowthPolicy kClassicPolicy = {4, 3, 1, 0, 0, false};
#else
constexpr GrowthPolicy kClassicPolicy = {4, 3, 0, 8, 0, false};
#endif

const GrowthPolicy &policy() {
  return settings.cachePolicy == Setting::Classic ? kClassicPolicy : kDefaultPolicy;
}

// Spreading a large table gains little and costs much. So the whole process may spread only a few
// tables to each larger capacity, which serves its busiest classes.
bool payForSpreading(uint32_t capacity) REQUIRES(modelLock) {
  constexpr uint32_t kLargestFreeCapacity = 128;
  constexpr uint32_t kBudgetOfEachCapacity = 2048;
  static constinit uint32_t bucketsSpent[std::bit_width(MethodCache::kLargestCapacity)];
  if (capacity <= kLargestFreeCapacity)
    return true;
  uint32_t &spent = bucketsSpent[std::countr_zero(capacity)];
  if (spent >= kBudgetOfEachCapacity)
    return false;
  spent += capacity;
  return true;
}

} // namespace

void MethodCache::makeEmpty() {
  // Relaxed, twice: whatever makes the class known to another thread orders these.
  buckets_.store(&_objc_empty_cache.bucket, std::memory_order_relaxed);
  mask_.store(0, std::memory_order_relaxed);
  occupied_ = 0;
}

bool MethodCache::insert(SEL key, CachedAnswer answer) {
  if (Bucket *bucket = bucketFor(key).first) {
    bucket->write(key, answer);
    return true;
  }
  growFor(key);
  if (!hasRoomFor(answer) && !renewIfDue())
    return false;
  place(buckets(), key, answer);
  return true;
}

// Says whether the table may take one more key. A program can ask about any number of missing
// methods, so these must leave most of the largest table to those that exist.
bool MethodCache::hasRoomFor(CachedAnswer answer) const {
  return policy().fits(occupied_ + 1, capacity()) &&
         (answer.state != BucketState::Unanswered || occupied_ < kLargestCapacity / 4);
}

// Counts a key that the largest table has refused, and returns whether an empty table has replaced
// it. An old table cannot be freed, so each lasts for twice as many refusals as the one before.
bool MethodCache::renewIfDue() {
  constexpr uint64_t kFirstPatience = 16384;
  uint64_t refusals = ++trailerOf(buckets()).refusals;
  if (refusals < kFirstPatience || !std::has_single_bit(refusals))
    return false;
  std::span<Bucket> table = startTable(capacity());
  trailerOf(table).refusals = refusals;
  publish(table);
  return true;
}

// Says whether the key would find its home taken, in a table of this capacity with the present
// keys.
bool MethodCache::wouldCollide(SEL key, uint32_t capacity) const {
  // A key that shares the new one's home in a larger table shares it in this one.
  std::span<Bucket> table = buckets();
  for (uint32_t index = hash(key); !table.empty(); ++index) {
    SEL other = table[index & (table.size() - 1)].selector();
    if (!other)
      break;
    if (capacity == table.size() || ((hash(other) ^ hash(key)) & (capacity - 1)) == 0)
      return true;
  }
  return false;
}

void MethodCache::growFor(SEL key) {
  std::span<Bucket> old = buckets();
  uint32_t capacity = std::max<uint32_t>(old.size(), policy().firstCapacity);
  uint32_t occupied = occupied_;
  while (capacity < kLargestCapacity &&
         (!policy().fits(occupied + 1, capacity) ||
          ((occupied + 1) * policy().spreadOnCollision > capacity && wouldCollide(key, capacity) &&
           payForSpreading(2 * capacity)))) {
    capacity *= 2;
    occupied = policy().keepsEntries ? occupied : 0;
  }
  if (capacity == old.size())
    return;

  std::span<Bucket> table = startTable(capacity);
  if (policy().keepsEntries)
    for (const Bucket &bucket : old)
      if (CachedAnswer answer = bucket.read(); answer.state != BucketState::Voided)
        place(table, bucket.selector(), answer);
  publish(table);
}

void MethodCache::makeConstant(uint32_t capacity, std::span<const std::pair<SEL, IMP>> entries,
                               Class fallback) {
  std::span<Bucket> table = startTable(capacity);
  trailerOf(table).fallback = fallback;
  for (auto [key, imp] : entries)
    place(table, key, CachedAnswer::of(imp));
  publish(table);
}

std::span<Bucket> MethodCache::startTable(uint32_t capacity) {
  auto *first = static_cast<Bucket *>(takeTableMemory(capacity * sizeof(Bucket) + sizeof(Trailer)));
  std::span table(first, capacity);
  for (Bucket &bucket : table)
    new (&bucket) Bucket;
  new (&trailerOf(table)) Trailer{BUCKET_END_KEY, first, nullptr, buckets(), 0};
  occupied_ = 0;
  return table;
}

void MethodCache::place(std::span<Bucket> table, SEL key, CachedAnswer answer) {
  size_t mask = table.size() - 1;
  size_t index = hash(key) & mask;
  while (table[index].selector())
    index = (index + 1) & mask;
  table[index].write(key, answer);
  ++occupied_;
}

void MethodCache::publish(std::span<Bucket> table) {
  // Release, twice: pairs with the acquires in bucketFor(), and the messengers' loads. A reader
  // that sees the table sees its buckets, and one that sees the mask sees the table.
  buckets_.store(table.data(), std::memory_order_release);
  mask_.store(table.size() - 1, std::memory_order_release);
}

bool MethodCache::voidKey(SEL key) {
  auto [bucket, state] = bucketFor(key);
  if (state == BucketState::Voided)
    return false;
  bucket->write(key, CachedAnswer());
  return true;
}

void MethodCache::voidAll() {
  for (Bucket &bucket : buckets())
    if (SEL key = bucket.selector())
      bucket.write(key, CachedAnswer());
}

void MethodCache::freeTables() {
  for (std::span<Bucket> next = buckets(); !next.empty();) {
    std::span<Bucket> table = std::exchange(next, trailerOf(next).outgrown);
    giveBackTableMemory(table.data(), table.size_bytes() + sizeof(Trailer));
  }
  makeEmpty();
}

} // namespace herald

// Constant caches: filled ahead of use, with every selector in its home bucket.
//
// The first probe in users' binaries fixes the multiplier, so the free choice is how many bits of
// the hash to use.
#include "dispatch/initialize.h"
#include "dispatch/observers.h"
#include "model/cache_upkeep.h"
#include "model/hierarchy.h"
#include "model/realize.h"

#include <algorithm>
#include <bit>

namespace herald {
namespace {

using Entries = Vector<std::pair<SEL, IMP>>;

// Superclasses' methods are taken in while the table stays this small, or no larger than it was.
constexpr uint32_t kCapacityForAncestors = 1024;
constexpr uint32_t kSmallestCapacity = 8;

void addMethodsOf(Class owner, Class cls, Entries &entries) {
  owner->data().methodIndex.forEach([&](Method method) {
    if (findMethod(cls, method->key) == method)
      entries.emplace_back(method->key, method->code());
  });
}

bool collides(const Entries &entries, uint32_t capacity) {
  Vector<bool> taken(capacity);
  return std::ranges::any_of(entries, [&](const auto &entry) {
    auto home = taken[MethodCache::hash(entry.first) & (capacity - 1)];
    bool wasTaken = home;
    home = true;
    return wasTaken;
  });
}

// Returns the smallest capacity from this one up that has no collision, or else the largest of all.
// Keys that share every bit of the hash then lie side by side, which needs no slow lookup.
uint32_t capacityFor(const Entries &entries, uint32_t capacity) {
  capacity = std::max<uint32_t>(capacity, std::bit_ceil(2 * entries.size()));
  while (capacity < MethodCache::kLargestCapacity && collides(entries, capacity))
    capacity *= 2;
  return capacity;
}

bool buildConstantCache(Class cls) REQUIRES(modelLock) {
  Entries entries;
  addMethodsOf(cls, cls, entries);
  uint32_t capacity = capacityFor(entries, std::max(kSmallestCapacity, cls->cache.capacity()));
  if (capacity > MethodCache::kLargestCapacity)
    return false;

  Class fallback = cls->superclass();
  for (; fallback; fallback = fallback->superclass()) {
    size_t withoutIt = entries.size();
    addMethodsOf(fallback, cls, entries);
    uint32_t needed = capacityFor(entries, capacity);
    if (needed > std::max(capacity, kCapacityForAncestors)) {
      entries.resize(withoutIt);
      break;
    }
    capacity = needed;
  }
  installConstantCache(cls, capacity, entries, fallback);
  return true;
}

} // namespace
} // namespace herald

using namespace herald;

BOOL class_preoptimizeCache_np(Class cls) {
  // Code of a GNU ABI sends selector records, which cannot be known ahead.
  if (!cls || realize(cls).format->isGnu)
    return NO;
  initialize(cls);
  LockGuard guard(modelLock);
  if (!cls->has(kInitialized) || observesSends())
    return NO;
  return cls->has(kConstantCache) || buildConstantCache(cls);
}

// SideTable: what the runtime keeps about objects, or other addresses, outside them.
#pragma once

#include "support/containers.h"
#include "support/locks.h"

namespace herald {

// There is one map for each stripe. The caller holds the same one of the address's two stripe locks
// for every use of a table. A pointer to a value lasts until that map next changes.
template <typename Value> class SideTable {
public:
  Value *find(const void *address) {
    auto &map = mapOf(address);
    auto entry = map.find(disguise(address));
    return entry == map.end() ? nullptr : &entry.value();
  }

  Value &findOrAdd(const void *address) { return mapOf(address)[disguise(address)]; }

  // Passes the address's value, if it has one, to the action, and erases it if that returns true.
  template <typename Action>
  [[gnu::always_inline]] void eraseIf(const void *address, Action action) {
    Part &part = *parts_[stripeIndex(address)];
    auto entry = part.map.find(disguise(address));
    if (entry == part.map.end() || !action(entry.value()))
      return;
    part.map.erase(entry);
    if (isOversized(part.map, part.keptBuckets))
      part.giveMemoryBack();
  }

  // Erases the address's value and returns it, or else returns an empty one.
  Value take(const void *address) {
    Value taken{};
    eraseIf(address, [&](Value &value) {
      taken = value;
      return true;
    });
    return taken;
  }

private:
  struct Part {
    Map<Disguised, Value> map;
    size_t keptBuckets = kSmallTable;
    size_t bucketsAfterShrinking = SIZE_MAX;

    // Shrinks the map. One that has grown again since it last shrank is likely to go on doing so,
    // and keeps a moderate size from now on.
    [[gnu::noinline]] void giveMemoryBack() {
      constexpr size_t kMostKept = 4096;
      if (map.bucket_count() > bucketsAfterShrinking)
        keptBuckets = std::min(map.bucket_count(), kMostKept);
      if (isOversized(map, keptBuckets))
        shrink(map);
      bucketsAfterShrinking = map.bucket_count();
    }
  };

  Map<Disguised, Value> &mapOf(const void *address) { return parts_[stripeIndex(address)]->map; }

  Lazy<Part> parts_[kStripeCount];
};

} // namespace herald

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
    auto &map = mapOf(address);
    if (auto entry = map.find(disguise(address)); entry != map.end() && action(entry.value()))
      eraseAndShrink(map, entry);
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
  Map<Disguised, Value> &mapOf(const void *address) { return *maps_[stripeIndex(address)]; }

  Lazy<Map<Disguised, Value>> maps_[kStripeCount];
};

} // namespace herald

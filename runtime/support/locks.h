// Every lock of the runtime, in the order in which a thread may take them:
//
//   0. loaderLock          starting the runtime, and mapping images
//   1. Stripe::references  weak references, associations and atomic properties; two in index order
//   2. modelLock           classes, methods, caches, protocols, images, +initialize, hooks, block
//                          trampolines, and the tables of the debugging settings
//   3. selectorLock        new selectors and selector records
//   4. Stripe::counts      counts kept outside objects, and contended @synchronized; never two
//
// No lock is re-entrant, and no method or hook of the program runs under one. objects/pins.h says
// how a class's own -retain gets by without.
#pragma once

#include "support/lock.h"

#include <cstddef>
#include <utility>

namespace herald {

constexpr size_t kCacheLine = 64;
constexpr size_t kStripeCount = 512;

class Pin;

struct alignas(kCacheLine) Stripe {
  Lock references;
  // This list changes under the references lock, and is here to share its cache line.
  std::atomic<Pin *> pins;
  Lock counts;
};

extern constinit Stripe stripes[kStripeCount];
extern constinit Lock loaderLock;
extern constinit Lock modelLock;
extern constinit Lock selectorLock;

// Returns the stripe's index for an address. malloc gives each thread 64 MB regions of its own. A
// region uses one group of stripes, so threads that work on their own objects seldom share a cache
// line here.
inline size_t stripeIndex(const void *address) {
  constexpr unsigned kRegionBits = 26;
  constexpr unsigned kGroupBits = 5;
  auto bits = reinterpret_cast<uintptr_t>(address);
  size_t withinGroup = static_cast<uint32_t>(bits) * 0x9E3779B1U >> (32 - kGroupBits);
  return ((bits >> kRegionBits << kGroupBits) | withinGroup) % kStripeCount;
}

inline Stripe &stripeOf(const void *address) { return stripes[stripeIndex(address)]; }

// Holds the references lock for an address.
class ReferenceGuard {
public:
  [[gnu::always_inline]] explicit ReferenceGuard(const void *address) UNCHECKED_LOCKING
      : stripe_(&stripeOf(address)) {
    stripe_->references.lock();
  }
  [[gnu::always_inline]] ~ReferenceGuard() UNCHECKED_LOCKING {
    if (stripe_)
      stripe_->references.unlock();
  }
  ReferenceGuard(const ReferenceGuard &) = delete;
  ReferenceGuard &operator=(const ReferenceGuard &) = delete;

  // Returns the stripe, and leaves it to the caller to unlock that.
  Stripe &handOver() { return *std::exchange(stripe_, nullptr); }

private:
  Stripe *stripe_;
};

// Holds the references locks for two addresses, which may share one.
class ReferencePairGuard {
public:
  [[gnu::always_inline]] ReferencePairGuard(const void *one, const void *other) UNCHECKED_LOCKING
      : first_(&stripeOf(one).references),
        second_(&stripeOf(other).references) {
    if (second_ < first_)
      std::swap(first_, second_);
    first_->lock();
    if (second_ != first_)
      second_->lock();
  }
  [[gnu::always_inline]] ~ReferencePairGuard() UNCHECKED_LOCKING {
    if (second_ != first_)
      second_->unlock();
    first_->unlock();
  }
  ReferencePairGuard(const ReferencePairGuard &) = delete;
  ReferencePairGuard &operator=(const ReferencePairGuard &) = delete;

private:
  Lock *first_;
  Lock *second_;
};

// These run around fork, so that the child finds nothing half changed. In between, the forking
// thread may take any lock again, because other libraries' fork handlers run then.
void lockEverything();
void unlockEverything();

} // namespace herald

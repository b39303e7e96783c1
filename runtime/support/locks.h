// Every lock of the runtime, in the order in which a thread may take them:
//
//   1. Stripe::references  weak references, associations and atomic properties; two in index order
//   2. modelLock           classes, methods, caches, protocols, images, +initialize, hooks
//   3. selectorLock        new selectors and selector records
//   4. Stripe::counts      counts kept outside objects; never two
//   5. Slot::lock          contended @synchronized, in memory/synchronized.cpp; never with another
//
// No user code runs under any of them, with one exception. A custom -retain in a weak load or an
// atomic getter, and a C++ atomic copy helper, must finish before a racing release, so they run
// under Stripe::references, which is re-entrant for their sake.
#pragma once

#include "support/lock.h"

#include <cstddef>

namespace herald {

constexpr size_t kCacheLine = 64;
constexpr size_t kStripeCount = 512;

struct alignas(kCacheLine) Stripe {
  Lock references;
  Lock counts;
};

extern constinit Stripe stripes[kStripeCount];
extern constinit Lock modelLock;
extern constinit Lock selectorLock;

// malloc gives each thread 64 MB regions of its own. A region uses one group of stripes, so threads
// that work on their own objects seldom share a cache line here.
inline size_t stripeIndex(const void *address) {
  constexpr unsigned kRegionBits = 26;
  constexpr unsigned kGroupBits = 5;
  auto bits = reinterpret_cast<uintptr_t>(address);
  size_t withinGroup = static_cast<uint32_t>(bits) * 0x9E3779B1U >> (32 - kGroupBits);
  return ((bits >> kRegionBits << kGroupBits) | withinGroup) % kStripeCount;
}

inline Stripe &stripeOf(const void *address) { return stripes[stripeIndex(address)]; }

// Holds the references lock for one address.
class ReferenceGuard {
public:
  explicit ReferenceGuard(const void *address) UNCHECKED_LOCKING
      : lock_(stripeOf(address).references) {
    lock_.lock(Lock::Reentry::Allowed);
  }
  ~ReferenceGuard() UNCHECKED_LOCKING { lock_.unlock(); }
  ReferenceGuard(const ReferenceGuard &) = delete;
  ReferenceGuard &operator=(const ReferenceGuard &) = delete;

private:
  Lock &lock_;
};

// Holds it for two addresses, which may share a stripe.
class ReferencePairGuard {
public:
  ReferencePairGuard(const void *one, const void *other)
      : first_(stripeIndex(one) < stripeIndex(other) ? one : other),
        second_(stripeIndex(one) < stripeIndex(other) ? other : one) {}

private:
  ReferenceGuard first_;
  ReferenceGuard second_;
};

// Around fork, so that the child finds nothing half changed.
void lockEverything();
void unlockEverything();
void forgetLockWaiters();

} // namespace herald

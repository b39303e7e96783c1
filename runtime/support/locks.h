// Every lock of the runtime, in the order in which a thread may take them:
//
//   0. loaderLock          starting the runtime, and mapping images
//   1. Stripe::copies      atomic C++ properties; two in index order
//   2. Stripe::references  weak references, associations and atomic properties; two in index order
//   3. modelLock           classes, methods, caches, protocols, images, +initialize, hooks, block
//                          trampolines, and the tables of the debugging settings
//   4. selectorLock        new selectors and selector records
//   5. Stripe::counts      counts kept outside objects, and contended @synchronized; never two
//
// No user code runs under any of them, except what must finish before a racing release or store.
// Under Stripe::copies that is an atomic C++ property's copy helper. Under Stripe::references it is
// a custom -retain, -retainWeakReference or GNUstep's _objc_weak_load hook, in a weak load or an
// atomic getter. Both locks are re-entrant for their sake.
#pragma once

#include "support/lock.h"

#include <cstddef>
#include <utility>

namespace herald {

constexpr size_t kCacheLine = 64;
constexpr size_t kStripeCount = 512;

struct alignas(kCacheLine) Stripe {
  Lock copies;
  Lock references;
  Lock counts;
};

extern constinit Stripe stripes[kStripeCount];
extern constinit Lock loaderLock;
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

// Holds one of the re-entrant locks for an address, or for two addresses.
template <Lock Stripe::*kLock> class StripeGuard {
public:
  explicit StripeGuard(const void *address) : first_(&(stripeOf(address).*kLock)) { take(first_); }

  StripeGuard(const void *one, const void *other)
      : first_(&(stripeOf(one).*kLock)), second_(&(stripeOf(other).*kLock)) {
    if (second_ < first_)
      std::swap(first_, second_);
    take(first_);
    if (second_ == first_)
      second_ = nullptr;
    else
      take(second_);
  }

  ~StripeGuard() UNCHECKED_LOCKING {
    if (second_)
      second_->unlock();
    first_->unlock();
  }
  StripeGuard(const StripeGuard &) = delete;
  StripeGuard &operator=(const StripeGuard &) = delete;

private:
  static void take(Lock *lock) UNCHECKED_LOCKING { lock->lock(Lock::Reentry::Allowed); }

  Lock *first_;
  Lock *second_ = nullptr;
};

using CopyGuard = StripeGuard<&Stripe::copies>;
using ReferenceGuard = StripeGuard<&Stripe::references>;

// Around fork, so that the child finds nothing half changed. In between, the forking thread may
// take any lock again: other libraries' fork handlers run then.
void lockEverything();
void unlockEverything();
void forgetLockWaiters();

} // namespace herald

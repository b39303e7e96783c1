#include "support/locks.h"

#include "support/report.h"

namespace herald {

constinit Stripe stripes[kStripeCount];
constinit Lock loaderLock;
alignas(kCacheLine) constinit Lock modelLock;
alignas(kCacheLine) constinit Lock selectorLock;

template <typename Action> static void forEachLockInOrder(Action action) {
  action(loaderLock);
  for (Stripe &stripe : stripes)
    action(stripe.references);
  action(modelLock);
  action(selectorLock);
  for (Stripe &stripe : stripes)
    action(stripe.counts);
}

void lockEverything() {
  forEachLockInOrder([](Lock &lock) { lock.lockForFork(); });
  Lock::forkingThread.store(currentThread(), std::memory_order_relaxed);
}

void unlockEverything() {
  Lock::forkingThread.store(nullptr, std::memory_order_relaxed);
  forEachLockInOrder([](Lock &lock) { lock.unlockAfterFork(); });
}

#ifdef HERALD_CHECKS_LOCK_ORDER
namespace {

struct Rank {
  // A thread may wait only for a lock whose level is above those of all that it holds.
  size_t level;
  const char *name;
};

Rank rankOf(const Lock &lock) {
  if (&lock == &loaderLock)
    return {0, "the loader lock"};
  if (&lock == &modelLock)
    return {kStripeCount + 1, "the model lock"};
  if (&lock == &selectorLock)
    return {kStripeCount + 2, "the selector lock"};
  size_t index =
      (reinterpret_cast<uintptr_t>(&lock) - reinterpret_cast<uintptr_t>(stripes)) / sizeof(Stripe);
  if (index >= kStripeCount)
    fatal("the lock at %p has no rank. List it in support/locks.cpp.", &lock);
  return &lock == &stripes[index].references ? Rank{1 + index, "a references lock"}
                                             : Rank{kStripeCount + 3, "a counts lock"};
}

// This is not in ThreadState, since making that calls malloc, which may need a lock.
constinit thread_local const Lock *heldLocks[8];

bool isForking() { return Lock::forkingThread.load(std::memory_order_relaxed) == currentThread(); }

void replaceHeldLock(const Lock *old, const Lock *replacement) {
  for (const Lock *&held : heldLocks)
    if (held == old) {
      held = replacement;
      return;
    }
}

} // namespace

void noteLocking(const Lock &lock, bool mayWait) {
  // The lock itself reports a re-entry.
  if (isForking() || (mayWait && lock.isHeldByThisThread()))
    return;
  Rank wanted = rankOf(lock);
  for (const Lock *held : heldLocks)
    if (mayWait && held && rankOf(*held).level >= wanted.level)
      fatal("locks are out of order: this thread wants %s while it holds %s.", wanted.name,
            rankOf(*held).name);
  replaceHeldLock(nullptr, &lock);
}

void noteUnlocking(const Lock &lock) {
  if (!isForking())
    replaceHeldLock(&lock, nullptr);
}
#endif

} // namespace herald

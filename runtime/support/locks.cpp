#include "support/locks.h"

namespace herald {

constinit Stripe stripes[kStripeCount];
constinit Lock loaderLock;
alignas(kCacheLine) constinit Lock modelLock;
alignas(kCacheLine) constinit Lock selectorLock;

template <typename Action> static void forEachLockInOrder(Action action) {
  action(loaderLock);
  for (Stripe &stripe : stripes)
    action(stripe.copies);
  for (Stripe &stripe : stripes)
    action(stripe.references);
  action(modelLock);
  action(selectorLock);
  for (Stripe &stripe : stripes)
    action(stripe.counts);
}

void lockEverything() {
  forEachLockInOrder([](Lock &lock) UNCHECKED_LOCKING { lock.lock(Lock::Reentry::Allowed); });
  Lock::forkingThread.store(currentThread(), std::memory_order_relaxed);
}

void unlockEverything() {
  Lock::forkingThread.store(nullptr, std::memory_order_relaxed);
  forEachLockInOrder([](Lock &lock) UNCHECKED_LOCKING { lock.unlock(); });
}

void forgetLockWaiters() {
  forEachLockInOrder([](Lock &lock) { lock.forgetWaiters(); });
}

} // namespace herald

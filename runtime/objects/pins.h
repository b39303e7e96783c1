// Pins, which let a class's own -retain run with no lock held.
//
// An atomic getter or a weak load finds an object under a references lock, which keeps it from
// being released or freed. If retaining it takes a message, the thread pins the object in that
// stripe and unlocks. Whoever then takes the object out, under the same lock, does not wait for
// the pin. It leaves its release, or the rest of its disposal, for the pin's thread to do.
#pragma once

#include "support/locks.h"

#include <objc/objc.h>

namespace herald {

class Pin {
public:
  using Chore = void (*)(id object);

  // Pins the object, and unlocks the stripe's references lock, which the caller holds.
  Pin(Stripe &stripe, id object);
  // Does the chores that others have left, which may run a -dealloc that throws.
  ~Pin() noexcept(false);
  Pin(const Pin &) = delete;
  Pin &operator=(const Pin &) = delete;

  // The next three need no lock. Their caller has taken the object out under the stripe's lock.

  // Says whether any object is pinned in the stripe.
  static bool hasAny(Stripe &stripe) {
    // Acquire: pairs with unlink(), so a -retain whose pin has gone is complete.
    Pin *first = stripe.pins.load(std::memory_order_acquire);
    race_detector::acquired(&stripe.pins);
    return first;
  }

  // Leaves the chore to a thread that has the object pinned, and says whether there is one.
  static bool leaveChore(Stripe &stripe, id object, Chore chore) {
    return UNLIKELY(hasAny(stripe)) && leaveChoreSlowly(stripe, object, chore);
  }

  // Returns when no other thread has the object pinned. It is for memory that the caller frees.
  static void awaitOthers(Stripe &stripe, id object);

  // Drops the pins of the threads that do not exist in the child of a fork.
  static void abandonOtherThreads();

private:
  static bool leaveChoreSlowly(Stripe &stripe, id object, Chore chore);
  template <typename Matches> static Pin *find(Stripe &stripe, Matches matches);
  void unlink();

  Stripe &stripe_;
  id object_;
  ThreadId thread_ = currentThread();

  // The rest is under the stripe's references lock.
  Pin *next_;
  // The chores are all of one kind, since an object that is owed a release is not being disposed.
  Chore chore_ = nullptr;
  size_t choreCount_ = 0;
  bool isAwaited_ = false;
};

} // namespace herald

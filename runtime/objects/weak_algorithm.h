// WeakAlgorithm: the locking of weak variables, whatever they hold.
//
// Invariant: a variable changes from what it holds only under the references lock of that address.
// So whatever is found there, with that lock held, has not been freed: the object's destruction
// would have had to take the lock first.
#pragma once

#include "objects/ownership.h"
#include "objects/weak.h"

namespace herald {

// Asks an object with its own counting methods whether it accepts a weak reference, and marks it.
bool admitWeakReference(id object);

// Retains such an object under a pin, unless it is dying, and unlocks the stripe.
id retainPinnedUnlessDying(Stripe &stripe, id object);

// Says whether the object needs no record of its variables, which then hold the object itself.
bool isNeverFreed(const Instance &instance);

// Form derives from this, and supplies these functions. The caller holds the references lock of
// their first argument.
//
//   id enroll(id object, id *location)    records a new variable, and returns what it is to hold
//   void withdraw(id held, id *location)  forgets a variable
//   id referentOf(id held, id *location)  returns the object, or nil if it has died
template <typename Form> class WeakAlgorithm : public WeakVariables {
public:
  id init(id *location, id object) const final {
    object = admit(object);
    if (isTaggedOrNil(object)) {
      write(location, object);
      return object;
    }
    ReferenceGuard guard(object);
    id held = enrollUnlessDying(object, location);
    write(location, held);
    return held ? object : nullptr;
  }

  id store(id *location, id object) const final {
    object = admit(object);
    for (;;) {
      id previous = read(location);
      // Nil's own stripe would be shared by every thread.
      ReferencePairGuard guard(previous ? previous : object, object ? object : previous);
      if (UNLIKELY(read(location) != previous))
        continue;
      // This comes first if the variable holds this very object.
      if (previous == object)
        withdrawIfObject(previous, location);
      id held = enrollUnlessDying(object, location);
      if (!isTaggedOrNil(previous)) {
        write(location, held);
      } else if (!compareAndSwap(std::atomic_ref(*location), previous, held,
                                 std::memory_order_acq_rel)) {
        // Two stores over nil may hold different locks. The exchange is a read() and a write().
        withdrawIfObject(held, location);
        continue;
      }
      if (previous != object)
        withdrawIfObject(previous, location);
      return held ? object : nullptr;
    }
  }

  id loadRetained(id *location) const final {
    return withHeld(location, [location](ReferenceGuard &guard, id held) -> id {
      id object = Form::referentOf(held, location);
      if (UNLIKELY(!object))
        return nullptr;
      Instance instance(object);
      if (UNLIKELY(!(instance.flags & kStockCounts)))
        return retainPinnedUnlessDying(guard.handOver(), object);
      CountWord *word = instance.countWord();
      return !word || word->tryToAddOwner() ? object : nullptr;
    });
  }

protected:
  ~WeakAlgorithm() = default;

  // These two access a variable. Their acquire and release pair with each other, for what a thread
  // finds there and whose lock the writer did not hold.
  static id read(id *location) {
    return std::atomic_ref(*location).load(std::memory_order_acquire);
  }
  static void write(id *location, id held) {
    std::atomic_ref(*location).store(held, std::memory_order_release);
  }

  // Returns action(guard, held) under the lock of what the variable holds. If that is nil or
  // tagged, it returns that instead.
  template <typename Action> static id withHeld(id *location, Action action) {
    for (;;) {
      id held = read(location);
      if (isTaggedOrNil(held))
        return held;
      ReferenceGuard guard(held);
      if (LIKELY(read(location) == held))
        return action(guard, held);
    }
  }

  // Gives a new variable what the source holds, once action(held) has accounted for it.
  template <typename Action> static void transfer(id *destination, id *source, Action action) {
    id moved = withHeld(source, [&](ReferenceGuard &, id held) {
      action(held);
      write(destination, held);
      return held;
    });
    if (isTaggedOrNil(moved))
      write(destination, moved);
  }

private:
  // Returns nil if the object refuses. It may run the object's own code, so no lock is held yet.
  static id admit(id object) {
    bool isPlain = isTaggedOrNil(object) || LIKELY(Instance(object).flags & kStockCounts);
    return isPlain || admitWeakReference(object) ? object : nullptr;
  }

  // Returns what a variable of an admitted object is to hold, which is nil if the object is dying.
  [[gnu::always_inline]] static id enrollUnlessDying(id object, id *location) {
    if (isTaggedOrNil(object))
      return object;
    Instance instance(object);
    if (UNLIKELY(instance.flags & kImmortal)) {
      if (isNeverFreed(instance))
        return object;
    } else if (instance.flags & kStockCounts && !markUnlessDying(instance)) {
      return nullptr;
    }
    return Form::enroll(object, location);
  }

  [[gnu::always_inline]] static bool markUnlessDying(const Instance &instance) {
    // Where a dying object gives nil, and no error, the caller need not be an owner.
    if (!instance.cls()->data(instance.flags).dialect->reportsUseOfDyingObjects)
      CountWord::expectRivals();
    return instance.countWord()->markUnlessDying(kWeaklyReferenced);
  }

  static void withdrawIfObject(id held, id *location) {
    if (!isTaggedOrNil(held))
      Form::withdraw(held, location);
  }
};

} // namespace herald

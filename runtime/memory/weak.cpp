// Invariant: a variable that holds an object is listed under that object, and changes from it only
// under the object's references lock. So an object that is found in a variable, with that lock
// held, has not been freed: its destruction would have had to clear the variable first.
#include "memory/weak.h"

#include "memory/ownership.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {
namespace {

// The weak variables that hold one object. Most objects have one or two.
class Referrers {
public:
  void add(id *location) {
    if (Disguised *slot = inlineSlot(0))
      *slot = disguise(location);
    else
      (more_ ? more_ : more_ = create<Set<Disguised>>())->insert(disguise(location));
  }

  // Returns whether that was the last.
  bool remove(id *location) {
    if (Disguised *slot = inlineSlot(disguise(location)))
      *slot = 0;
    else if (more_ && more_->erase(disguise(location)) && more_->empty())
      destroy(std::exchange(more_, nullptr));
    return !first_ && !second_ && !more_;
  }

  template <typename Action> void consume(Action action) {
    for (Disguised location : {first_, second_})
      if (location)
        action(reveal<id>(location));
    if (more_)
      for (Disguised location : *more_)
        action(reveal<id>(location));
    destroy(more_);
  }

private:
  Disguised *inlineSlot(Disguised value) {
    return first_ == value ? &first_ : second_ == value ? &second_ : nullptr;
  }

  Disguised first_ = 0;
  Disguised second_ = 0;
  Set<Disguised> *more_ = nullptr;
};

constinit Lazy<Map<Disguised, Referrers>> tables[kStripeCount];

Map<Disguised, Referrers> &tableOf(id object) { return *tables[stripeIndex(object)]; }

// Acquire and release, for an object that a thread finds in a variable and does not lock.
id read(id *location) { return std::atomic_ref(*location).load(std::memory_order_acquire); }
void write(id *location, id object) {
  std::atomic_ref(*location).store(object, std::memory_order_release);
}

void addReferrer(id object, id *location) {
  if (!isTaggedOrNil(object))
    tableOf(object)[disguise(object)].add(location);
}

void removeReferrer(id object, id *location) {
  if (isTaggedOrNil(object))
    return;
  auto &table = tableOf(object);
  auto entry = table.find(disguise(object));
  if (entry != table.end() && entry.value().remove(location))
    table.erase(entry);
}

enum class IfDying : bool { FollowFamily, StoreNil };

// The object, marked as weakly referenced, or nil if it may not be.
id admit(id object, IfDying ifDying) {
  if (isTaggedOrNil(object))
    return object;
  const Family &family = *realize(classOfUntagged(object)).family;
  Instance instance(object);
  bool isAllowed = instance.flags & (kStockCounts | kImmortal) ? !_objc_rootIsDeallocating(object)
                                                               : family.allowsWeakReference(object);
  if (LIKELY(isAllowed)) {
    noteSideData(object, kWeaklyReferenced);
    return object;
  }
  if (ifDying == IfDying::FollowFamily && family.reportsUseOfDyingObjects)
    fatal("cannot make a weak reference to %p, an instance of %s: it is deallocating, or its class "
          "refuses them. Make the reference while the object still has an owner.",
          static_cast<void *>(object), nameOf(instance.cls()));
  return nullptr;
}

id initWeak(id *location, id object, IfDying ifDying) {
  object = admit(object, ifDying);
  if (isTaggedOrNil(object)) {
    write(location, object);
    return object;
  }
  ReferenceGuard guard(object);
  addReferrer(object, location);
  write(location, object);
  return object;
}

id storeWeak(id *location, id object, IfDying ifDying) {
  object = admit(object, ifDying);
  for (;;) {
    id previous = read(location);
    // Locking one stripe twice is cheaper than locking nil's, which every thread would share.
    ReferencePairGuard guard(previous ? previous : object, object ? object : previous);
    // Two stores over nil may hold different locks.
    if (!std::atomic_ref(*location).compare_exchange_strong(previous, object,
                                                            std::memory_order_acq_rel))
      continue;
    removeReferrer(previous, location);
    addReferrer(object, location);
    return object;
  }
}

// Calls action(object) with the object's lock held, unless the variable holds nil or a tagged one.
template <typename Action> id withReferent(id *location, Action action) {
  for (;;) {
    id object = read(location);
    if (isTaggedOrNil(object))
      return object;
    ReferenceGuard guard(object);
    if (LIKELY(read(location) == object))
      return action(object);
  }
}

id retainUnlessDying(id object) {
  Instance instance(object);
  if (LIKELY(instance.flags & kStockCounts)) {
    AtomicWord *word = instance.countWord();
    return !word || tryToAddOwner(*word) ? object : nullptr;
  }
  if (instance.flags & kImmortal)
    return retain(object);
  return instance.cls()->data().family->retainForWeakLoad(object) ? object : nullptr;
}

} // namespace

void clearWeakReferences(id object) {
  ReferenceGuard guard(object);
  auto &table = tableOf(object);
  auto entry = table.find(disguise(object));
  if (entry == table.end())
    return;
  entry.value().consume([object](id *location) {
    id held = read(location);
    if (held == object) {
      write(location, nullptr);
    } else if (held) {
      report("the weak variable at %p holds %p instead of %p. Something wrote to it directly; use "
             "objc_storeWeak and objc_destroyWeak.",
             static_cast<void *>(location), static_cast<void *>(held), static_cast<void *>(object));
      if (settings.weakErrors == Setting::Fatal)
        fatal("stopping, because OBJC_DEBUG_WEAK_ERRORS is FATAL.");
    }
  });
  table.erase(entry);
}

} // namespace herald

using namespace herald;

id objc_initWeak(id *location, id object) {
  return initWeak(location, object, IfDying::FollowFamily);
}

id objc_initWeakOrNil(id *location, id object) {
  return initWeak(location, object, IfDying::StoreNil);
}

id objc_storeWeak(id *location, id object) {
  return storeWeak(location, object, IfDying::FollowFamily);
}

id objc_storeWeakOrNil(id *location, id object) {
  return storeWeak(location, object, IfDying::StoreNil);
}

id objc_loadWeakRetained(id *location) {
  for (Class prepared = nullptr;;) {
    Class unprepared = nullptr;
    id retained = withReferent(location, [&](id object) {
      unprepared = classToPrepare(object, prepared);
      return LIKELY(!unprepared) ? retainUnlessDying(object) : nullptr;
    });
    if (LIKELY(!unprepared))
      return retained;
    prepare(prepared = unprepared);
  }
}

id objc_loadWeak(id *location) {
  return location ? objc_autorelease(objc_loadWeakRetained(location)) : nullptr;
}

void objc_destroyWeak(id *location) {
  withReferent(location, [location](id object) {
    removeReferrer(object, location);
    return object;
  });
}

void objc_copyWeak(id *destination, id *source) {
  id object = objc_loadWeakRetained(source);
  initWeak(destination, object, IfDying::StoreNil);
  release(object);
}

void objc_moveWeak(id *destination, id *source) {
  id moved = withReferent(source, [=](id object) {
    removeReferrer(object, source);
    addReferrer(object, destination);
    write(destination, object);
    write(source, nullptr);
    return object;
  });
  if (isTaggedOrNil(moved))
    write(destination, moved);
}

BOOL objc_delete_weak_refs(id object) {
  if (isTaggedOrNil(object))
    return NO;
  if (Instance(object).flags & kStockCounts && !_objc_rootIsDeallocating(object))
    return NO;
  clearWeakReferences(object);
  return YES;
}

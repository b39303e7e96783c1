// A weak variable holds either the object, and is then listed under it, or a cell that holds the
// object. GNUstep's Foundation moves its weak variables with realloc, which only a cell allows.
//
// Invariant: a variable changes from what it holds only under the references lock of that address,
// and so does a cell under its own. So whatever is found there, with that lock held, has not been
// freed: its destruction would have had to clear the variable, or the cell, first.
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

struct Cell {
  // Where an object has its isa.
  const void *mark;
  Disguised object;
  // The variables that hold it, and the object while it lives.
  std::atomic<size_t> users;

  static constexpr char kMark = 0;
  static Cell *in(id held) {
    bool isCell =
        isaWordOf(held).load(std::memory_order_relaxed) == reinterpret_cast<uintptr_t>(&kMark);
    return isCell ? reinterpret_cast<Cell *>(held) : nullptr;
  }

  void dropUser() {
    race_detector::releasing(this);
    if (users.fetch_sub(1, std::memory_order_acq_rel) != 1)
      return;
    race_detector::acquired(this);
    free(this);
  }
};

struct Entry {
  Referrers referrers;
  Cell *cell = nullptr;
};

constinit Lazy<Map<Disguised, Entry>> tables[kStripeCount];

Map<Disguised, Entry> &tableOf(id object) { return *tables[stripeIndex(object)]; }

// Acquire and release, for an object that a thread finds in a variable and does not lock.
id read(id *location) { return std::atomic_ref(*location).load(std::memory_order_acquire); }
void write(id *location, id object) {
  std::atomic_ref(*location).store(object, std::memory_order_release);
}

// These two need the lock of what the variable holds.
void addReferrer(id held, id *location) {
  // Where variables can move, only objects that never die go without a cell.
  if (!isTaggedOrNil(held) && !Cell::in(held) &&
      !(processFamily().weakVariablesCanMove && Instance(held).flags & kImmortal))
    tableOf(held)[disguise(held)].referrers.add(location);
}

void removeReferrer(id held, id *location) {
  if (isTaggedOrNil(held))
    return;
  if (Cell *cell = Cell::in(held)) {
    cell->dropUser();
    return;
  }
  auto &table = tableOf(held);
  auto entry = table.find(disguise(held));
  if (entry != table.end() && entry.value().referrers.remove(location) && !entry->second.cell)
    table.erase(entry);
}

// With one more user.
id cellFor(id object) {
  ReferenceGuard guard(object);
  Cell *&cell = tableOf(object)[disguise(object)].cell;
  if (cell)
    cell->users.fetch_add(1, std::memory_order_relaxed);
  else
    cell = create<Cell>(&Cell::kMark, disguise(object), size_t{2});
  return reinterpret_cast<id>(cell);
}

enum class IfDying : bool { FollowFamily, StoreNil };

// What a variable is to hold for the object: itself, its cell, or nil if it refuses.
id admit(id object, IfDying ifDying) {
  if (isTaggedOrNil(object))
    return object;
  const Family &family = *realize(classOfUntagged(object)).family;
  Instance instance(object);
  bool isAllowed = instance.flags & (kStockCounts | kImmortal) ? !_objc_rootIsDeallocating(object)
                                                               : family.allowsWeakReference(object);
  if (LIKELY(isAllowed)) {
    noteSideData(object, kWeaklyReferenced);
    bool wantsCell = processFamily().weakVariablesCanMove && !(instance.flags & kImmortal);
    return wantsCell ? cellFor(object) : object;
  }
  if (ifDying == IfDying::FollowFamily && family.reportsUseOfDyingObjects)
    fatal("cannot make a weak reference to %p, an instance of %s: it is deallocating, or its class "
          "refuses them. Make the reference while the object still has an owner.",
          static_cast<void *>(object), nameOf(instance.cls()));
  return nullptr;
}

id initWeak(id *location, id object, IfDying ifDying) {
  id held = admit(object, ifDying);
  if (isTaggedOrNil(held) || held != object) {
    write(location, held);
    return held ? object : nullptr;
  }
  ReferenceGuard guard(held);
  addReferrer(held, location);
  write(location, held);
  return object;
}

id storeWeak(id *location, id object, IfDying ifDying) {
  id held = admit(object, ifDying);
  for (;;) {
    id previous = read(location);
    // Locking one stripe twice is cheaper than locking nil's, which every thread would share.
    ReferencePairGuard guard(previous ? previous : held, held ? held : previous);
    // Two stores over nil may hold different locks.
    if (!std::atomic_ref(*location).compare_exchange_strong(previous, held,
                                                            std::memory_order_acq_rel))
      continue;
    removeReferrer(previous, location);
    addReferrer(held, location);
    return held ? object : nullptr;
  }
}

// Calls action(held) under the lock of what the variable holds, unless that is nil or tagged.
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

void clearVariable(id *location, id object) {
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
}

// Clears the variables that hold the object itself, and returns its cell.
Cell *removeEntry(id object) {
  ReferenceGuard guard(object);
  auto &table = tableOf(object);
  auto entry = table.find(disguise(object));
  if (entry == table.end())
    return nullptr;
  entry.value().referrers.consume([object](id *location) { clearVariable(location, object); });
  Cell *cell = entry->second.cell;
  table.erase(entry);
  return cell;
}

// Under the lock of what the variable holds. A variable lets go of a dead object's cell.
id objectIn(id held, id *location) {
  Cell *cell = Cell::in(held);
  id object = cell ? reveal<objc_object>(cell->object) : held;
  if (!object) {
    write(location, nullptr);
    cell->dropUser();
  }
  return object;
}

} // namespace

void clearWeakReferences(id object) {
  if (Cell *cell = removeEntry(object)) {
    ReferenceGuard guard(cell);
    cell->object = disguise(nullptr);
    cell->dropUser();
  }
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
    id retained = withReferent(location, [&](id held) {
      id object = objectIn(held, location);
      unprepared = classToPrepare(object, prepared);
      return LIKELY(object && !unprepared) ? retainUnlessDying(object) : nullptr;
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
    // A second destruction must not drop the cell again.
    if (Cell::in(object))
      write(location, nullptr);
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
    if (!Cell::in(object)) {
      addReferrer(object, destination);
      removeReferrer(object, source);
    }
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

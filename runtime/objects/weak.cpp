// A weak variable holds either the object, and is then listed under it, or a cell that holds the
// object. GNUstep's Foundation moves its weak variables with realloc, which only a cell allows.
//
// Invariant: a variable changes from what it holds only under the references lock of that address,
// and so does a cell under its own. So whatever is found there, with that lock held, has not been
// freed: its destruction would have had to clear the variable, or the cell, first.
#include "objects/weak.h"

#include "objects/ownership.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/small_set.h"

namespace herald {
namespace {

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
  // The variables that hold the object itself.
  SmallSet<id> referrers;
  Cell *cell = nullptr;
};

// Each table is under the references lock of its stripe.
constinit Lazy<Map<Disguised, Entry>> tables[kStripeCount];

Map<Disguised, Entry> &tableOf(id object) { return *tables[stripeIndex(object)]; }

// Acquire and release, for an object that a thread finds in a variable and does not lock.
id read(id *location) { return std::atomic_ref(*location).load(std::memory_order_acquire); }
void write(id *location, id object) {
  std::atomic_ref(*location).store(object, std::memory_order_release);
}

// These need the lock of what the variable holds.

void removeReferrer(id held, id *location) {
  if (isTaggedOrNil(held))
    return;
  // Code from a Mac may store over an uninitialized variable, so what that holds must not be read.
  if (Cell *cell = processDialect().retainCopiesStackBlocks ? Cell::in(held) : nullptr) {
    cell->dropUser();
    return;
  }
  auto &table = tableOf(held);
  auto entry = table.find(disguise(held));
  if (entry == table.end())
    return;
  entry.value().referrers.erase(location);
  if (entry->second.referrers.size() == 0 && !entry->second.cell)
    table.erase(entry);
}

void addReferrer(id object, id *location) {
  tableOf(object)[disguise(object)].referrers.insert(location);
}

// With one more user.
id cellFor(id object) {
  Cell *&cell = tableOf(object)[disguise(object)].cell;
  if (cell)
    cell->users.fetch_add(1, std::memory_order_relaxed);
  else
    cell = create<Cell>(&Cell::kMark, disguise(object), size_t{2});
  // Whoever finds the cell in a variable takes the cell's lock, which this thread does not hold.
  race_detector::releasing(&stripeOf(cell).references);
  return reinterpret_cast<id>(cell);
}

// One step, so that a last release either sees the mark, and waits for the lock, or comes first.
bool markUnlessDying(AtomicWord &word) {
  uintptr_t seen = word.load(std::memory_order_relaxed);
  while (!isDying(seen))
    if (seen & kWeaklyReferenced ||
        word.compare_exchange_weak(seen, seen | kWeaklyReferenced, std::memory_order_relaxed))
      return true;
  return false;
}

bool isNeverFreed(const Instance &instance) {
  if (!(instance.flags & kMetaclass))
    return instance.flags & kImmortal;
  auto *cls = reinterpret_cast<Class>(instance.object);
  return !cls->has(kRealized) || !cls->data().ownedRecordSize;
}

// Makes the variable one of the object's, but does not write to it. Returns what it is to hold: the
// object, its cell, or nil if it is dying. The object has been admitted.
id enroll(id object, id *location) {
  if (isTaggedOrNil(object))
    return object;
  Instance instance(object);
  if (UNLIKELY(instance.flags & kImmortal)) {
    if (isNeverFreed(instance))
      return object;
  } else if (instance.flags & kStockCounts && !markUnlessDying(*instance.countWord())) {
    return nullptr;
  }
  if (processDialect().retainCopiesStackBlocks)
    return cellFor(object);
  addReferrer(object, location);
  return object;
}

// The part that may run the object's own code, and so comes before any lock. Nil if it refuses.
id admit(id object) {
  if (isTaggedOrNil(object) || LIKELY(Instance(object).flags & kStockCounts))
    return object;
  const Dialect &dialect = *realize(classOfUntagged(object)).dialect;
  if (Instance(object).flags & kImmortal)
    return object;
  if (!dialect.allowsWeakReference(object))
    return nullptr;
  noteSideData(object, kWeaklyReferenced);
  return object;
}

// These two give nil for an object that is dying or refuses.

id initWeak(id *location, id object) {
  object = admit(object);
  if (isTaggedOrNil(object)) {
    write(location, object);
    return object;
  }
  ReferenceGuard guard(object);
  id held = enroll(object, location);
  write(location, held);
  return held ? object : nullptr;
}

id storeWeak(id *location, id object) {
  object = admit(object);
  for (;;) {
    id previous = read(location);
    // Nil's own stripe would be shared by every thread.
    ReferenceGuard guard(previous ? previous : object, object ? object : previous);
    if (UNLIKELY(read(location) != previous))
      continue;
    // First, since the variable may hold this very object.
    if (previous == object)
      removeReferrer(previous, location);
    id held = enroll(object, location);
    if (!isTaggedOrNil(previous)) {
      write(location, held);
    } else if (!std::atomic_ref(*location).compare_exchange_strong(previous, held,
                                                                   std::memory_order_acq_rel)) {
      // Two stores over nil may hold different locks.
      removeReferrer(held, location);
      continue;
    }
    if (previous != object)
      removeReferrer(previous, location);
    return held ? object : nullptr;
  }
}

id orReportRefusal(id stored, id object) {
  if (LIKELY(stored == object))
    return stored;
  Class cls = classOfUntagged(object);
  if (cls->data().dialect->reportsUseOfDyingObjects)
    fatal("cannot make a weak reference to %p, an instance of %s: it is deallocating, or its class "
          "refuses them. Make the reference while the object still has an owner.",
          static_cast<void *>(object), nameOf(cls));
  return nullptr;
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
  return instance.cls()->data().dialect->retainForWeakLoad(object) ? object : nullptr;
}

void clearVariable(id *location, id object) {
  id held = read(location);
  if (held == object) {
    write(location, nullptr);
  } else if (held) {
    report("the weak variable at %p holds %p instead of %p. Something wrote to it directly; use "
           "objc_storeWeak and objc_destroyWeak.",
           static_cast<void *>(location), static_cast<void *>(held), static_cast<void *>(object));
    stopIfFatal(settings.weakErrors, "OBJC_DEBUG_WEAK_ERRORS");
  }
}

// Clears the variables that hold the object itself, and returns its cell.
Cell *removeEntry(id object) {
  ReferenceGuard guard(object);
  auto &table = tableOf(object);
  auto entry = table.find(disguise(object));
  if (entry == table.end())
    return nullptr;
  entry->second.referrers.forEach([object](id *location) { clearVariable(location, object); });
  entry.value().referrers.clear();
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
  return orReportRefusal(initWeak(location, object), object);
}

id objc_initWeakOrNil(id *location, id object) { return initWeak(location, object); }

id objc_storeWeak(id *location, id object) {
  return orReportRefusal(storeWeak(location, object), object);
}

id objc_storeWeakOrNil(id *location, id object) { return storeWeak(location, object); }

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
  initWeak(destination, object);
  release(object);
}

void objc_moveWeak(id *destination, id *source) {
  id moved = withReferent(source, [=](id object) {
    if (!Cell::in(object) && !isNeverFreed(Instance(object))) {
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

#include "objects/count_word.h"

#include "model/realize.h"
#include "objects/side_table.h"
#include "support/errno_keeper.h"
#include "support/report.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

// Invariant: a word has an entry here exactly while it has kSpilled, so an entry proves that its
// word is still allocated. The table is under the counts locks.
static constinit SideTable<size_t> spilledOwners;
static constexpr size_t kOwnersMoved = 2048;

// Stops the program if an addition or a subtraction from this count has wrapped the field round.
static void checkRange(Count before) {
  constexpr intptr_t kMost = INTPTR_MAX >> kCountShift;
  if (before.extraOwners() == kMost || before.extraOwners() == -kMost - 1)
    fatal("a reference count has overflowed: more than 4,096 threads are retaining or releasing "
          "one object at this instant.");
}

void CountWord::startExpectingRivals() {
  hasRivals.store(true, std::memory_order_relaxed);
  // This makes every running thread see the flag, and finish the unlocked release that it is in.
  if (!hasOneThread()) {
    ErrnoKeeper keeper;
    syscall(SYS_membarrier, MEMBARRIER_CMD_GLOBAL, 0, 0);
  }
  // Release: pairs with expectRivals().
  allExpectRivals.store(true, std::memory_order_release);
}

id CountWord::spill(id object, Count before) {
  checkRange(before);
  LockGuard guard(stripeOf(this).counts);
  Count seen = load();
  do {
    if (seen.extraOwners() < kSpillThreshold)
      return object;
  } while (!replace(seen, (seen.bits_ - kOwnersMoved * kOneOwner) | kSpilled));
  spilledOwners.findOrAdd(this) += kOwnersMoved;
  return object;
}

// Returns the count after taking owners back, or a zero if another thread has seen to that. The
// caller has given its reference up, so the object may even be gone.
Count CountWord::takeSpilledOwnersBack() {
  LockGuard guard(stripeOf(this).counts);
  Count after(0);
  spilledOwners.eraseIf(this, [&](size_t &spilled) {
    if (load().extraOwners() >= 0)
      return false;
    spilled -= kOwnersMoved;
    uintptr_t change = kOwnersMoved * kOneOwner - (spilled ? 0 : kSpilled);
    // Release and acquire: pairs with subtract(), since this may turn out to be the last release.
    after = Count(word_.fetch_add(change, std::memory_order_acq_rel) + change);
    return spilled == 0;
  });
  return after;
}

bool CountWord::wasLastOwner(id object, Count before) {
  checkRange(before);
  if (before.bits(kSpilled)) {
    Count after = takeSpilledOwnersBack();
    if (after.extraOwners() >= 0 || after.bits(kSpilled))
      return false;
    before = Count(after.bits_ + kOneOwner);
  }
  if (before.hasSoleOwner()) {
    race_detector::acquired(this);
    markDying(before);
    return true;
  }
  word_.fetch_add(kOneOwner, std::memory_order_relaxed);
  Class cls = classOfUntagged(object);
  if (realize(cls).dialect->reportsUseOfDyingObjects)
    fatal("%s object %p was over-released: it is already deallocating. Release an object once for "
          "each time that it was made or retained.",
          nameOf(cls), static_cast<void *>(object));
  return false;
}

size_t CountWord::countOwners() {
  Count seen = load();
  size_t spilled = 0;
  if (UNLIKELY(seen.bits(kSpilled))) {
    LockGuard guard(stripeOf(this).counts);
    seen = load();
    spilled = seen.bits(kSpilled) ? *spilledOwners.find(this) : 0;
  }
  return seen.isDying() ? 0 : 1 + seen.extraOwners() + spilled;
}

Class CountWord::exchangeClass(Class cls) {
  uintptr_t seen = word_.load(std::memory_order_relaxed);
  // Release: pairs with the loads of the messengers and of Instance, which depend on the isa.
  while (!word_.compare_exchange_weak(seen, (seen & ~ISA_CLASS_MASK) | bitsOf(asObject(cls)),
                                      std::memory_order_release, std::memory_order_relaxed)) {
  }
  return classInIsa(seen);
}

void CountWord::forgetSpilledOwners() {
  LockGuard guard(stripeOf(this).counts);
  spilledOwners.take(this);
}

} // namespace herald

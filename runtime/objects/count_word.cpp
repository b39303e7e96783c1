#include "objects/count_word.h"

#include "model/realize.h"
#include "support/report.h"

namespace herald {

// Invariant: a word has an entry here exactly while it has kSpilled, so an entry proves that its
// word is still allocated. Each table is under the counts lock of its stripe.
static constinit Lazy<Map<Disguised, size_t>> spillTables[kStripeCount];
static constexpr size_t kOwnersMoved = kSpillThreshold / 2;

static Map<Disguised, size_t> &spillTableOf(AtomicWord &word) {
  return *spillTables[stripeIndex(&word)];
}

id spillOwners(id object, AtomicWord &word) {
  LockGuard guard(stripeOf(&word).counts);
  uintptr_t seen = word.load(std::memory_order_relaxed);
  do {
    if (extraOwners(seen) < kSpillThreshold)
      return object;
  } while (!word.compare_exchange_weak(seen, (seen - kOwnersMoved * kOneOwner) | kSpilled,
                                       std::memory_order_relaxed));
  spillTableOf(word)[disguise(&word)] += kOwnersMoved;
  return object;
}

// Returns the word after taking owners back, or 0 if another thread has seen to that. The caller
// has given its reference up, so the object may even be gone.
static uintptr_t takeSpilledOwnersBack(AtomicWord &word) {
  LockGuard guard(stripeOf(&word).counts);
  auto &table = spillTableOf(word);
  auto entry = table.find(disguise(&word));
  if (entry == table.end() || extraOwners(word.load(std::memory_order_relaxed)) >= 0)
    return 0;
  uintptr_t change = kOwnersMoved * kOneOwner;
  if ((entry.value() -= kOwnersMoved) == 0) {
    table.erase(entry);
    change -= kSpilled;
  }
  return word.fetch_add(change, std::memory_order_acq_rel) + change;
}

bool wasLastOwnerSlowly(id object, AtomicWord &word, uintptr_t before) {
  if (before & kSpilled) {
    uintptr_t after = takeSpilledOwnersBack(word);
    if (extraOwners(after) >= 0 || (after & kSpilled))
      return false;
    return wasLastOwner(object, word, after + kOneOwner);
  }
  word.fetch_add(kOneOwner, std::memory_order_relaxed);
  Class cls = classOfUntagged(object);
  if (realize(cls).dialect->reportsUseOfDyingObjects)
    fatal("%s object %p was over-released: it is already deallocating. Release an object once for "
          "each time that it was made or retained.",
          nameOf(cls), static_cast<void *>(object));
  return false;
}

size_t countOwners(AtomicWord &word) {
  uintptr_t seen = word.load(std::memory_order_relaxed);
  size_t spilled = 0;
  if (UNLIKELY(seen & kSpilled)) {
    LockGuard guard(stripeOf(&word).counts);
    seen = word.load(std::memory_order_relaxed);
    spilled = seen & kSpilled ? spillTableOf(word)[disguise(&word)] : 0;
  }
  return isDying(seen) ? 0 : 1 + extraOwners(seen) + spilled;
}

void forgetSpilledOwners(AtomicWord &word) {
  LockGuard guard(stripeOf(&word).counts);
  spillTableOf(word).erase(disguise(&word));
}

} // namespace herald

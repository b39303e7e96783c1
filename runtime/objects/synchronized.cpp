// An object has a lock only while some thread holds it, and the object itself is never touched.
//
// Each stripe has a slot. The first object to be locked there takes the slot's word with one atomic
// operation, and gives it back with another. When a second object or a second thread arrives, it
// marks the word as crowded. That makes both operations fail, and so brings everybody under the
// stripe's counts lock until the crowd has gone.
#include "objects/synchronized.h"

#include "model/dialect.h"
#include "support/containers.h"
#include "support/locks.h"
#include "support/report.h"
#include "support/settings.h"

#include <objc/objc-internal.h>

namespace herald {
namespace {

// The word holds an object's address shifted left, since any value but nil may serve as a lock.
constexpr uintptr_t kCrowded = 1;
constexpr uintptr_t kTaken = 2;
uintptr_t wordFor(id object) { return reinterpret_cast<uintptr_t>(object) << 2 | kTaken; }
// Says whether the object can use a slot's word. A tagged pointer can have bits that the shift
// would lose.
bool fitsInWord(id object) { return reinterpret_cast<uintptr_t>(object) >> 62 == 0; }

struct Hold {
  ThreadId owner;
  size_t depth;
};

// This lies on the stack of a sleeping thread.
struct Waiter {
  id object;
  Waiter *next = nullptr;
  std::atomic<uint32_t> isWoken = 0;
};

struct alignas(kCacheLine) Slot {
  std::atomic<uintptr_t> word;
  // These describe the hold on the object in the word. Only its thread writes them, and it clears
  // the owner as it leaves.
  std::atomic<ThreadId> owner;
  size_t depth;

  // These are under the stripe's counts lock.
  Lazy<Map<Disguised, Hold>> others;
  Waiter *waiters;

  bool isHeldHereByThisThread(id object) const {
    return owner.load(std::memory_order_relaxed) == currentThread() && fitsInWord(object) &&
           (word.load(std::memory_order_relaxed) & ~kCrowded) == wordFor(object);
  }

  // Takes the word if it is free, and as crowded as the caller says. Acquire: pairs with the
  // release by which the last holder left.
  bool tryToTakeWord(id object, uintptr_t crowded = 0) {
    if (!fitsInWord(object) ||
        !compareAndSwap(word, crowded, wordFor(object) | crowded, std::memory_order_acquire))
      return false;
    owner.store(currentThread(), std::memory_order_relaxed);
    depth = 1;
    return true;
  }

  // The remaining functions need the counts lock.

  bool tryToEnterCrowded(id object) {
    // Acquire: pairs with the release by which the object may just have left the word.
    uintptr_t holder = word.fetch_or(kCrowded, std::memory_order_acquire) & ~kCrowded;
    if (holder == wordFor(object) && fitsInWord(object))
      return false;
    if (!others->contains(disguise(object)) && tryToTakeWord(object, kCrowded))
      return true;
    Hold &hold = others->try_emplace(disguise(object), Hold{currentThread(), 0}).first.value();
    hold.depth += hold.owner == currentThread();
    return hold.owner == currentThread();
  }

  // Returns the link to the first waiter that matches, or else the last link.
  template <typename Matches> Waiter *&findWaiter(Matches matches) {
    Waiter **link = &waiters;
    while (*link && !matches((*link)->object))
      link = &(*link)->next;
    return *link;
  }

  // Clears the crowded mark if nobody needs it, which gives running threads the fast path again.
  // Threads that wait for the object wokenFor do not need it. One of them has just been woken, and
  // it sets the mark again, so that its own leaving wakes the next.
  void uncrowdIfQuiet(id wokenFor) {
    // Release: pairs with tryToTakeWord(), whose caller may lock what was just held in others.
    if (others->empty() && !findWaiter([wokenFor](id wanted) { return wanted != wokenFor; }))
      word.fetch_and(~kCrowded, std::memory_order_release);
  }
};

constinit Slot slots[kStripeCount]{};

enum class Patience : bool { GiveUp, Wait };

// Spins for the word, since most holders leave within moments and sleeping costs far more.
bool spinForWord(Slot &slot, id object) {
  constexpr unsigned kSpins = 100;
  for (unsigned spin = 0; spin < kSpins; ++spin) {
    uintptr_t seen = slot.word.load(std::memory_order_relaxed);
    if (seen == 0 && slot.tryToTakeWord(object))
      return true;
    if (seen != 0 && seen != wordFor(object))
      break;
    relax();
  }
  return false;
}

[[gnu::noinline]] bool enterCrowded(Slot &slot, id object, Patience patience) {
  if (slot.isHeldHereByThisThread(object)) {
    ++slot.depth;
    return true;
  }
  if (spinForWord(slot, object))
    return true;

  for (;;) {
    Waiter waiter{object};
    {
      LockGuard guard(stripeOf(object).counts);
      bool hasEntered = slot.tryToEnterCrowded(object);
      if (hasEntered || patience == Patience::GiveUp) {
        slot.uncrowdIfQuiet(nullptr);
        return hasEntered;
      }
      slot.findWaiter([](id) { return false; }) = &waiter;
    }
    // Acquire: pairs with leaveCrowded(), which is then done with this stack frame.
    while (!waiter.isWoken.load(std::memory_order_acquire))
      sleepWhile(waiter.isWoken, 0);
  }
}

inline bool enter(id object, Patience patience) {
  if (UNLIKELY(!object))
    return true;
  Slot &slot = slots[stripeIndex(object)];
  if (UNLIKELY(!slot.tryToTakeWord(object)) && !enterCrowded(slot, object, patience))
    return false;
  race_detector::acquired(&slot);
  return true;
}

int reportNotOwner(id object) {
  if (isOn(settings.syncErrors))
    report("objc_sync_exit(%p) failed: this thread does not hold that lock. Pair each exit with an "
           "objc_sync_enter on the same thread.",
           static_cast<void *>(object));
  stopIfFatal(settings.syncErrors, "OBJC_DEBUG_SYNC_ERRORS");
  return processDialect().notOwnerStatus;
}

[[gnu::noinline]] int leaveCrowded(Slot &slot, id object, bool holdsWord) {
  Waiter *next = nullptr;
  {
    LockGuard guard(stripeOf(object).counts);
    if (holdsWord) {
      // Release: pairs with tryToTakeWord() and tryToEnterCrowded().
      slot.word.fetch_and(kCrowded, std::memory_order_release);
    } else {
      auto hold = slot.others->find(disguise(object));
      if (hold == slot.others->end() || hold->second.owner != currentThread())
        return reportNotOwner(object);
      if (--hold.value().depth > 0)
        return OBJC_SYNC_SUCCESS;
      eraseAndShrink(*slot.others, hold);
    }
    Waiter *&link = slot.findWaiter([object](id wanted) { return wanted == object; });
    next = link;
    if (next)
      link = next->next;
    slot.uncrowdIfQuiet(object);
  }
  if (next) {
    std::atomic<uint32_t> *isWoken = &next->isWoken;
    // Release: pairs with the waiter's load in enterCrowded().
    isWoken->store(1, std::memory_order_release);
    wakeSleepers(isWoken);
  }
  return OBJC_SYNC_SUCCESS;
}

} // namespace

void abandonOtherThreadsMonitors() {
  for (Slot &slot : slots) {
    uintptr_t word = slot.word.load(std::memory_order_relaxed);
    if (!word && !slot.waiters)
      continue;
    if (slot.owner.load(std::memory_order_relaxed) != currentThread()) {
      slot.owner.store(nullptr, std::memory_order_relaxed);
      slot.word.store(word & kCrowded, std::memory_order_relaxed);
    }
    slot.waiters = nullptr;
    for (auto hold = slot.others->begin(); hold != slot.others->end();)
      hold = hold->second.owner == currentThread() ? std::next(hold) : slot.others->erase(hold);
    slot.uncrowdIfQuiet(nullptr);
  }
}

} // namespace herald

using namespace herald;

int objc_sync_enter(id object) {
  enter(object, Patience::Wait);
  return OBJC_SYNC_SUCCESS;
}

BOOL objc_sync_try_enter(id object) { return enter(object, Patience::GiveUp); }

int objc_sync_exit(id object) {
  if (UNLIKELY(!object))
    return OBJC_SYNC_SUCCESS;
  Slot &slot = slots[stripeIndex(object)];
  race_detector::releasing(&slot);
  if (UNLIKELY(!slot.isHeldHereByThisThread(object)))
    return leaveCrowded(slot, object, false);
  if (--slot.depth > 0)
    return OBJC_SYNC_SUCCESS;

  slot.owner.store(nullptr, std::memory_order_relaxed);
  uintptr_t alone = wordFor(object);
  // Release: pairs with tryToTakeWord() and tryToEnterCrowded().
  if (UNLIKELY(!compareAndSwap(slot.word, alone, uintptr_t{0}, std::memory_order_release)))
    return leaveCrowded(slot, object, true);
  return OBJC_SYNC_SUCCESS;
}

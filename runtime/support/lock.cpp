#include "support/lock.h"

#include "support/errno_keeper.h"
#include "support/report.h"

#include <algorithm>
#include <climits>
#include <ctime>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

static void futex(std::atomic<uint32_t> *word, int operation, uint32_t value,
                  const timespec *timeout = nullptr) {
  ErrnoKeeper keeper;
  syscall(SYS_futex, word, operation, value, timeout);
}

// Tries for the lock until the pauses are used up, or the state has one of the bits in stopAt. Each
// look takes the cache line from the holder, so the looks get rarer.
bool Lock::spin(unsigned pauses, uint32_t stopAt) {
  constexpr unsigned kLongestGap = 128;
  for (unsigned spent = 0, gap = 1; spent < pauses; gap = std::min(2 * gap, kLongestGap)) {
    if (!owner_.load(std::memory_order_relaxed) && tryToOwn())
      return true;
    if (state_.load(std::memory_order_relaxed) & stopAt)
      break;
    for (unsigned until = spent + gap; spent < until; ++spent)
      relax();
  }
  return false;
}

void Lock::lockContended() {
  // This outlasts a holder's page faults. Sleeping any sooner would stall a first send for a time
  // slice, and GNUstep's Foundation makes such sends half way through unlocked lazy set-ups.
  constexpr unsigned kPausesBeforeSleep = 5000;
  // This outlasts the store of a running holder that has missed the mark.
  constexpr unsigned kPausesAfterMarking = 32;
  constexpr timespec kLongestSleepAfterMarking = {0, 2'000'000};

  if (isHeldByThisThread()) {
    if (forkingThread.load(std::memory_order_relaxed) != currentThread())
      fatal("the runtime was re-entered while this thread held one of its locks. A signal handler "
            "or a replacement malloc may only send messages that are already cached.");
    state_.fetch_add(kOneReentry, std::memory_order_relaxed);
    return;
  }
  // If others are asleep, they have found that spinning does not pay.
  if (spin(kPausesBeforeSleep, kHasSleepers))
    return;

  for (bool mayBeUnseen = false;;) {
    // Acquire: pairs with unlockSlowly(). If that has cleared the mark, the try sees its store.
    uint32_t seen = state_.fetch_or(kHasSleepers, std::memory_order_acquire);
    mayBeUnseen |= !(seen & kHasSleepers);
    if (spin(seen & kHasSleepers ? 1 : kPausesAfterMarking, 0))
      return;
    futex(&state_, FUTEX_WAIT_PRIVATE, seen | kHasSleepers,
          mayBeUnseen ? &kLongestSleepAfterMarking : nullptr);
  }
}

void Lock::unlockSlowly() {
  if (state_.load(std::memory_order_relaxed) >= kOneReentry) {
    state_.fetch_sub(kOneReentry, std::memory_order_relaxed);
    return;
  }
  disown();
  // Release: pairs with the marking in lockContended().
  if (state_.fetch_and(~kHasSleepers, std::memory_order_release) & kHasSleepers)
    futex(&state_, FUTEX_WAKE_PRIVATE, 1);
}

void Lock::lockForFork() {
  if (isHeldByThisThread())
    state_.fetch_add(kOneReentry, std::memory_order_relaxed);
  else if (!tryToOwn())
    lockContended();
  race_detector::acquired(this);
}

void Lock::unlockAfterFork() {
  race_detector::releasing(this);
  unlockSlowly();
}

void sleepWhile(std::atomic<uint32_t> &word, uint32_t value) {
  futex(&word, FUTEX_WAIT_PRIVATE, value);
}

void wakeSleepers(std::atomic<uint32_t> *word) { futex(word, FUTEX_WAKE_PRIVATE, INT_MAX); }

} // namespace herald

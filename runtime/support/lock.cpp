#include "support/lock.h"

#include "support/errno_keeper.h"
#include "support/report.h"

#include <algorithm>
#include <climits>
#include <ctime>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

static void futex(std::atomic<uint32_t> *word, int operation, uint32_t value,
                  const timespec *timeout = nullptr) {
  ErrnoKeeper keeper;
  syscall(SYS_futex, word, operation, value, timeout);
}

// Unlike yielding, this lets a holder of lower priority run.
static void nap(unsigned napsSoFar) {
  constexpr long kFirstNap = 20'000;
  constexpr unsigned kDoublings = 8;
  timespec length = {0, kFirstNap << std::min(napsSoFar, kDoublings)};
  std::atomic<uint32_t> unchanging = 0;
  futex(&unchanging, FUTEX_WAIT_PRIVATE, 0, &length);
}

void Lock::lockContended(Reentry reentry) {
  // Long enough to outlast a holder's page faults. Yielding any sooner would stall a first send for
  // a time slice, and GNUstep's Foundation makes such sends half way through unlocked lazy set-ups.
  constexpr unsigned kSpins = 5000;
  constexpr unsigned kSpinsHeldBack = 100;
  constexpr unsigned kYields = 4;

  if (isHeldByThisThread()) {
    if (reentry == Reentry::Fatal &&
        forkingThread.load(std::memory_order_relaxed) != currentThread())
      fatal("the runtime was re-entered while this thread held one of its locks. A signal handler "
            "or a replacement malloc may only send messages that are already cached.");
    ++reentries_;
    return;
  }

  auto tryIfFree = [this] { return !owner_.load(std::memory_order_relaxed) && tryToOwn(); };
  for (unsigned spin = 0; spin < kSpins; ++spin) {
    if ((spin >= kSpinsHeldBack || !starving_.load(std::memory_order_relaxed)) && tryIfFree())
      return;
    relax();
  }

  starving_.fetch_add(1, std::memory_order_relaxed);
  for (unsigned round = 0; !tryIfFree(); ++round) {
    if (round < kYields)
      sched_yield();
    else
      nap(round - kYields);
  }
  starving_.fetch_sub(1, std::memory_order_relaxed);
}

void sleepWhile(std::atomic<uint32_t> &word, uint32_t value) {
  futex(&word, FUTEX_WAIT_PRIVATE, value);
}

void wakeSleepers(std::atomic<uint32_t> *word) { futex(word, FUTEX_WAKE_PRIVATE, INT_MAX); }

} // namespace herald

#include "support/lock.h"

#include "support/report.h"

#include <cerrno>
#include <climits>
#include <ctime>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

// The runtime works between a program's failing call and its look at errno.
static void futex(std::atomic<uint32_t> &word, int operation, uint32_t value,
                  const timespec *timeout = nullptr) {
  int savedErrno = errno;
  syscall(SYS_futex, &word, operation, value, timeout);
  errno = savedErrno;
}

// Unlike yielding, this lets a holder of lower priority run.
static void nap() {
  constexpr timespec kNap = {0, 50'000};
  std::atomic<uint32_t> unchanging = 0;
  futex(unchanging, FUTEX_WAIT_PRIVATE, 0, &kNap);
}

void Lock::lockContended(Reentry reentry) {
  constexpr unsigned kSpins = 100;
  constexpr unsigned kYields = 20;

  if (isHeldByThisThread()) {
    if (reentry == Reentry::Fatal)
      fatal("the runtime was re-entered while this thread held one of its locks. A signal handler "
            "or a replacement malloc may only send messages that it has sent before.");
    ++reentries_;
    return;
  }

  auto tryIfFree = [this] { return !owner_.load(std::memory_order_relaxed) && tryToOwn(); };
  for (unsigned spin = 0; spin < kSpins; ++spin) {
    if (!starving_.load(std::memory_order_relaxed) && tryIfFree())
      return;
    relax();
  }

  starving_.fetch_add(1, std::memory_order_relaxed);
  for (unsigned round = 0; !tryIfFree(); ++round) {
    if (round < kYields)
      sched_yield();
    else
      nap();
  }
  starving_.fetch_sub(1, std::memory_order_relaxed);
}

void Event::wait(Lock &lock) {
  uint32_t seen = wakeups_.load(std::memory_order_relaxed);
  ++waiters_;
  lock.unlock();
  futex(wakeups_, FUTEX_WAIT_PRIVATE, seen);
  lock.lock();
  --waiters_;
}

void Event::wakeAll() {
  if (!hasWaiters())
    return;
  wakeups_.fetch_add(1, std::memory_order_relaxed);
  futex(wakeups_, FUTEX_WAKE_PRIVATE, INT_MAX);
}

} // namespace herald

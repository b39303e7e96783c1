// The runtime's lock, and the means to sleep for longer.
//
// Sections under a lock are short, so taking one is a single atomic operation and leaving is a
// plain store. Nobody wakes a waiter: it spins, then yields, then naps.
#pragma once

#include "support/compiler.h"
#include "support/race_detector.h"

#include <atomic>
#include <cstdint>

namespace herald {

// Unique among live threads, and unchanged in the child of a fork.
using ThreadId = const void *;
inline ThreadId currentThread() { return __builtin_thread_pointer(); }

class CAPABILITY Lock {
public:
  enum class Reentry : bool { Fatal, Allowed };

  void lock(Reentry reentry = Reentry::Fatal) ACQUIRES() {
    if (UNLIKELY(starving_.load(std::memory_order_relaxed) || !tryToOwn()))
      lockContended(reentry);
    race_detector::acquired(this);
  }

  bool tryLock() TRIES_TO_ACQUIRE {
    if (!tryToOwn())
      return false;
    race_detector::acquired(this);
    return true;
  }

  void unlock() RELEASES() {
    if (UNLIKELY(reentries_)) {
      --reentries_;
      return;
    }
    race_detector::releasing(this);
    owner_.store(nullptr, std::memory_order_release);
  }

  bool isHeldByThisThread() const {
    return owner_.load(std::memory_order_relaxed) == currentThread();
  }

  // The thread that holds every lock while it forks, and may enter any of them again.
  static inline constinit std::atomic<ThreadId> forkingThread = nullptr;

  // In the child of a fork, the threads that waited no longer exist.
  void forgetWaiters() { starving_.store(0, std::memory_order_relaxed); }

private:
  bool tryToOwn() {
    ThreadId nobody = nullptr;
    return owner_.compare_exchange_strong(nobody, currentThread(), std::memory_order_acquire,
                                          std::memory_order_relaxed);
  }
  void lockContended(Reentry reentry);

  std::atomic<ThreadId> owner_ = nullptr;
  // Threads that gave up spinning. Newcomers hold back a little while there are any.
  std::atomic<uint32_t> starving_ = 0;
  uint32_t reentries_ = 0;
};

class SCOPED_CAPABILITY LockGuard {
public:
  explicit LockGuard(Lock &lock, Lock::Reentry reentry = Lock::Reentry::Fatal) ACQUIRES(lock)
      : lock_(lock) {
    lock.lock(reentry);
  }
  ~LockGuard() RELEASES() { lock_.unlock(); }
  LockGuard(const LockGuard &) = delete;
  LockGuard &operator=(const LockGuard &) = delete;

private:
  Lock &lock_;
};

// Sleeps while the word has this value, or less long. It is no cancellation point.
void sleepWhile(std::atomic<uint32_t> &word, uint32_t value);
// The word need no longer exist.
void wakeSleepers(std::atomic<uint32_t> *word);

// Tells the CPU that this thread is spinning.
inline void relax() {
#ifdef __x86_64__
  __builtin_ia32_pause();
#else
  asm volatile("isb");
#endif
}

} // namespace herald

// The runtime's lock, and the means to sleep until an event.
//
// Taking a free lock is one atomic operation, and leaving it is a plain store. A waiter spins for a
// while, and then marks the lock and sleeps. A holder that sees the mark wakes one sleeper, which
// marks the lock again for the others.
//
// A holder looks for the mark just before its store, and so can miss one that is set in between.
// The thread that sets the mark therefore sleeps for at most 2 ms at a time.
#pragma once

#include "support/compiler.h"
#include "support/one_thread.h"
#include "support/race_detector.h"

#include <atomic>
#include <cstdint>

namespace herald {

// This is unique among live threads, and unchanged in the child of a fork.
using ThreadId = const void *;
inline ThreadId currentThread() { return __builtin_thread_pointer(); }

class Lock;

// A debug or sanitizer build stops when locks are taken out of the order in support/locks.h.
#ifdef HERALD_CHECKS_LOCK_ORDER
void noteLocking(const Lock &lock, bool mayWait);
void noteUnlocking(const Lock &lock);
#else
inline void noteLocking(const Lock &, bool) {}
inline void noteUnlocking(const Lock &) {}
#endif

class CAPABILITY Lock {
public:
  void lock() ACQUIRES() {
    noteLocking(*this, true);
    if (UNLIKELY(!tryToOwn()))
      lockContended();
    race_detector::acquired(this);
  }

  bool tryLock() TRIES_TO_ACQUIRE {
    if (!tryToOwn())
      return false;
    noteLocking(*this, false);
    race_detector::acquired(this);
    return true;
  }

  void unlock() RELEASES() {
    noteUnlocking(*this);
    race_detector::releasing(this);
    if (UNLIKELY(state_.load(std::memory_order_relaxed)))
      return unlockSlowly();
    disown();
  }

  bool isHeldByThisThread() const {
    return owner_.load(std::memory_order_relaxed) == currentThread();
  }

  // This thread holds every lock while it forks, and may enter any of them again.
  static inline constinit std::atomic<ThreadId> forkingThread = nullptr;

  // Takes the lock for a fork, which a signal handler may have called under this very lock.
  void lockForFork();
  void unlockAfterFork();

private:
  static constexpr uint32_t kHasSleepers = 1;
  static constexpr uint32_t kOneReentry = 2;

  bool tryToOwn() {
    ThreadId nobody = nullptr;
    // Acquire: pairs with disown(), so that the new holder sees what the last one wrote.
    return compareAndSwap(owner_, nobody, currentThread(), std::memory_order_acquire);
  }
  // Frees the lock. Release: pairs with tryToOwn().
  void disown() { owner_.store(nullptr, std::memory_order_release); }

  void lockContended();
  bool spin(unsigned pauses, uint32_t stopAt);
  void unlockSlowly();

  std::atomic<ThreadId> owner_ = nullptr;
  // This holds the mark, on which waiters sleep, and the number of the forking thread's re-entries.
  std::atomic<uint32_t> state_ = 0;
};

class SCOPED_CAPABILITY LockGuard {
public:
  explicit LockGuard(Lock &lock) ACQUIRES(lock) : lock_(lock) { lock.lock(); }
  ~LockGuard() RELEASES() { lock_.unlock(); }
  LockGuard(const LockGuard &) = delete;
  LockGuard &operator=(const LockGuard &) = delete;

private:
  Lock &lock_;
};

// Sleeps while the word has this value, or less long. It is no cancellation point.
void sleepWhile(std::atomic<uint32_t> &word, uint32_t value);
// Wakes every thread that sleeps on the word, which need no longer exist.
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

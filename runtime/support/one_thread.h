// Updates that need no locked instruction while the process has one thread.
//
// They leave memory just as the atomic operations would. Only the one thread can start a second,
// and not in the middle of an update, so it may do that at any moment, also under a lock.
#pragma once

#include "support/compiler.h"

#include <atomic>
#include <sys/single_threaded.h>

namespace herald {

inline bool hasOneThread() { return __libc_single_threaded; }

// The next two are not atomic against a signal handler, which must leave the word as it found it.

// Does what compare_exchange_strong does, and orders nothing if it fails.
template <typename Atomic, typename Value>
[[gnu::always_inline]] inline bool compareAndSwap(Atomic &&word, Value &expected, Value desired,
                                                  std::memory_order order) {
  if (!hasOneThread())
    return word.compare_exchange_strong(expected, desired, order, std::memory_order_relaxed);
  if (Value seen = word.load(std::memory_order_relaxed); UNLIKELY(seen != expected)) {
    expected = seen;
    return false;
  }
  // The fences keep a signal handler from seeing what a lock guards while that looks free.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  word.store(desired, std::memory_order_relaxed);
  std::atomic_signal_fence(std::memory_order_seq_cst);
  return true;
}

// Does what fetch_add does.
template <typename Atomic>
[[gnu::always_inline]] inline auto fetchAndAdd(Atomic &&word, int change, std::memory_order order) {
  if (!hasOneThread())
    return word.fetch_add(change, order);
  auto before = word.load(std::memory_order_relaxed);
  word.store(before + change, std::memory_order_relaxed);
  return before;
}

} // namespace herald

// Tells a program's ThreadSanitizer about orderings inside the runtime, whose atomics it cannot
// see.
#pragma once

#include "support/compiler.h"

extern "C" {
[[gnu::weak, gnu::visibility("default")]] void __tsan_acquire(const void *address);
[[gnu::weak, gnu::visibility("default")]] void __tsan_release(const void *address);
}

namespace herald::race_detector {

// Says whether the program runs under ThreadSanitizer. A runtime built with the sanitizer gives it
// no hints: they would hide our own faults.
inline bool needsHints() { return !__has_feature(thread_sanitizer) && UNLIKELY(__tsan_acquire); }

inline void acquired(const void *address) {
  if (needsHints())
    __tsan_acquire(address);
}

inline void releasing(const void *address) {
  if (needsHints())
    __tsan_release(address);
}

// The tables that are read without a lock share one hint, which this address stands for.
inline constinit const char sharedTables = 0;

// Tells of an entry that is about to go into such a table.
inline void publishing() { releasing(&sharedTables); }

template <typename T> [[gnu::noinline]] T *foundWithHint(T *entry) {
  acquired(&sharedTables);
  return entry;
}

// Tells of what a search of such a table has found, and returns it.
template <typename T> T *found(T *entry) { return needsHints() ? foundWithHint(entry) : entry; }

} // namespace herald::race_detector

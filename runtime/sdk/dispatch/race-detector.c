// Passes libdispatch's orderings to a program's ThreadSanitizer. See private/race-detector.h.

#include "internal.h"

__attribute__((weak, visibility("default"))) void __tsan_acquire(void *address);
__attribute__((weak, visibility("default"))) void __tsan_release(void *address);

bool _dispatch_has_race_detector;

// libdispatch writes some words whole, and reads one half of them.
static void *wordOf(const volatile void *address) { return (void *)((uintptr_t)address & ~7ul); }

void _dispatch_tell_acquired(const volatile void *address) { __tsan_acquire(wordOf(address)); }

void _dispatch_tell_releasing(const volatile void *address) { __tsan_release(wordOf(address)); }

__attribute__((constructor)) static void findRaceDetector(void) {
  _dispatch_has_race_detector = __tsan_acquire != NULL;
}

// Short names for the compiler extensions that the runtime uses.
#pragma once

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

// This is for a lambda, where the standard spelling of attributes does not reach the call operator.
#define ALWAYS_INLINE __attribute__((always_inline))

// An exported symbol that no public header declares. It must also be in exports.txt.
#define HERALD_EXPORT extern "C" __attribute__((visibility("default")))

// Clang's thread-safety analysis.
#define CAPABILITY __attribute__((capability("lock")))
#define SCOPED_CAPABILITY __attribute__((scoped_lockable))
#define ACQUIRES(...) __attribute__((acquire_capability(__VA_ARGS__)))
#define TRIES_TO_ACQUIRE __attribute__((try_acquire_capability(true)))
#define RELEASES(...) __attribute__((release_capability(__VA_ARGS__)))
#define REQUIRES(lock) __attribute__((requires_capability(lock)))
#define EXCLUDES(lock) __attribute__((locks_excluded(lock)))
#define GUARDED_BY(lock) __attribute__((guarded_by(lock)))
#define UNCHECKED_LOCKING __attribute__((no_thread_safety_analysis))

// Exports a second name for a function of the same file.
#define EXPORT_ALIAS(name, target)                                                                 \
  asm(".globl " #name "\n.type " #name ", @function\n.set " #name ", " #target)

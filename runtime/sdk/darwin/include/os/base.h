/* Short names for attributes. libdispatch's headers define some of them too. */
#ifndef HERALD_OS_BASE_H
#define HERALD_OS_BASE_H
#pragma clang system_header

#include <sys/cdefs.h>

#ifndef OS_NORETURN
#define OS_NORETURN __attribute__((__noreturn__))
#endif
#ifndef OS_NOINLINE
#define OS_NOINLINE __attribute__((__noinline__))
#endif
#ifndef OS_ALWAYS_INLINE
#define OS_ALWAYS_INLINE __attribute__((__always_inline__))
#endif
#ifndef OS_INLINE
#define OS_INLINE static __inline__
#endif
#ifndef OS_UNUSED
#define OS_UNUSED __attribute__((__unused__))
#endif
#ifndef OS_USED
#define OS_USED __attribute__((__used__))
#endif
#ifndef OS_NOESCAPE
#define OS_NOESCAPE __attribute__((__noescape__))
#endif
#ifndef OS_WARN_RESULT
#define OS_WARN_RESULT __attribute__((__warn_unused_result__))
#endif
#ifndef OS_EXPECT
#define OS_EXPECT(value, expected) __builtin_expect((value), (expected))
#endif
#ifndef OS_ASSUME_NONNULL_BEGIN
#define OS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#endif
#ifndef OS_ASSUME_NONNULL_END
#define OS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#endif

#endif

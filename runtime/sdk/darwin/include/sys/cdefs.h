/* Adds what a Mac's compiler and <sys/cdefs.h> give to every program. Each of glibc's headers
   includes this file. */
#pragma clang system_header
#ifndef HERALD_SYS_CDEFS_H
#define HERALD_SYS_CDEFS_H
#include_next <sys/cdefs.h>

/* On a Mac `__nonnull` is the keyword `_Nonnull`, but glibc writes `__nonnull((1, 2))` for an
   attribute. So the keyword is also a macro, which gives the attribute when two parentheses follow,
   and otherwise leaves the text as it was, as in `id _Nonnull (^block)(void)`. */
#undef __nonnull
#define __nonnull _Nonnull
#define _Nonnull(...) __HERALD_SECOND(__HERALD_PROBE __VA_ARGS__)(__VA_ARGS__)
#define __HERALD_PROBE(...) , __HERALD_NONNULL_ATTRIBUTE
#define __HERALD_SECOND(...) __HERALD_SECOND_OF(__VA_ARGS__, _Nonnull, )
#define __HERALD_SECOND_OF(first, second, ...) second
#define __HERALD_NONNULL_ATTRIBUTE(positions) __attribute__((__nonnull__ positions))
#define __nullable _Nullable
#define __null_unspecified _Null_unspecified

/* A few of Linux's headers have fields of these two names. Each has a wrapper in this folder. */
#ifndef __unused
#define __unused __attribute__((__unused__))
#endif
#ifndef __used
#define __used __attribute__((__used__))
#endif

#define __dead2 __attribute__((__noreturn__))
#define __pure2 __attribute__((__const__))
#define __cold __attribute__((__cold__))
#define __deprecated __attribute__((__deprecated__))
#define __deprecated_msg(message) __attribute__((__deprecated__(message)))
#define __deprecated_enum_msg(message) __deprecated_msg(message)
#define __unavailable __attribute__((__unavailable__))
#define __exported __attribute__((__visibility__("default")))
#define __result_use_check __attribute__((__warn_unused_result__))
#define __disable_tail_calls __attribute__((__disable_tail_calls__))
#define __not_tail_called __attribute__((__not_tail_called__))
#define __printflike(format, first) __attribute__((__format__(__printf__, format, first)))
#define __scanflike(format, first) __attribute__((__format__(__scanf__, format, first)))
#define __header_inline static __inline__
#define __header_always_inline static __inline__ __attribute__((__always_inline__))
#define __offsetof(type, field) __builtin_offsetof(type, field)
#define __swift_unavailable(message)

/* Declares Darwin's form of a function beside glibc's, which has the same name. */
#ifdef __cplusplus
#define __HERALD_OVERLOAD extern "C++"
#else
#define __HERALD_OVERLOAD __attribute__((__overloadable__))
#endif

/* Plain C and C++ must ask for these. Portable code, such as zlib and libpng, takes the mere
   presence of TARGET_OS_MAC to mean the Mac OS of the 1990s. */
#ifdef __OBJC__
#include <AvailabilityMacros.h>
#include <TargetConditionals.h>

/* Linux's compiler defines these two as 1, and on a Mac they are free for use as names. Defined as
   themselves, they serve both as names and in `#ifdef`. */
#ifdef unix
#undef unix
#define unix unix
#undef linux
#define linux linux
#endif
#endif

#endif

/* The macros that the other headers are built on, and those that portable code tests.
 *
 * One set of headers serves every ABI. Where Apple's and GNU's source conventions disagree,
 * OBJC_GNU_CONVENTIONS chooses between them. */
#ifndef HERALD_OBJC_API_H
#define HERALD_OBJC_API_H

/* These bracket each header. They silence the warnings that the interface itself provokes: its
 * names are reserved ones, compilers predeclare some of its functions with other types, its layouts
 * are fixed, and one text serves every language standard. */
/* clang-format off */
#ifdef __clang__
#define OBJC_HEADER_BEGIN                                                                          \
  _Pragma("clang diagnostic push")                                                                 \
  _Pragma("clang diagnostic ignored \"-Wunknown-warning-option\"")                                 \
  _Pragma("clang diagnostic ignored \"-Wreserved-identifier\"")                                    \
  _Pragma("clang diagnostic ignored \"-Wincompatible-library-redeclaration\"")                     \
  _Pragma("clang diagnostic ignored \"-Wobjc-interface-ivars\"")                                   \
  _Pragma("clang diagnostic ignored \"-Wpadded\"")                                                 \
  _Pragma("clang diagnostic ignored \"-Wzero-as-null-pointer-constant\"")                          \
  _Pragma("clang diagnostic ignored \"-Wpre-c11-compat\"")                                         \
  _Pragma("clang diagnostic ignored \"-Wc99-extensions\"")                                         \
  _Pragma("clang diagnostic ignored \"-Wc11-extensions\"")
#else
#define OBJC_HEADER_BEGIN                                                                          \
  _Pragma("GCC diagnostic push")                                                                   \
  _Pragma("GCC diagnostic ignored \"-Wbuiltin-declaration-mismatch\"")                             \
  _Pragma("GCC diagnostic ignored \"-Wredundant-decls\"")                                          \
  _Pragma("GCC diagnostic ignored \"-Wpedantic\"")
#endif
#define OBJC_HEADER_END _Pragma("GCC diagnostic pop")
/* clang-format on */

OBJC_HEADER_BEGIN

#ifndef __has_feature
#define __has_feature(name) 0
#endif
#ifndef __has_extension
#define __has_extension(name) __has_feature(name)
#endif

/* Which ABI this file is compiled for. All three are 0 in plain C and C++. */
#if defined(__OBJC__) && defined(__NEXT_RUNTIME__)
#define OBJC_ABI_APPLE 1
#else
#define OBJC_ABI_APPLE 0
#endif
#if defined(__OBJC__) && defined(__OBJC_GNUSTEP_RUNTIME_ABI__)
#define OBJC_ABI_GNUSTEP 1
#else
#define OBJC_ABI_GNUSTEP 0
#endif
#if defined(__OBJC__) && !OBJC_ABI_APPLE && !OBJC_ABI_GNUSTEP
#define OBJC_ABI_GCC 1
#else
#define OBJC_ABI_GCC 0
#endif

/* 1 for source that expects GNU's headers: it uses a GNU ABI, or is built with -DGNUSTEP. */
#if OBJC_ABI_GNUSTEP || OBJC_ABI_GCC || defined(GNUSTEP)
#define OBJC_GNU_CONVENTIONS 1
#else
#define OBJC_GNU_CONVENTIONS 0
#endif

/* 1 makes IMP and the messengers variadic. 0 makes them void(void), so that a call without a cast
 * to the method's real type does not compile. */
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_OLD_DISPATCH_PROTOTYPES OBJC_GNU_CONVENTIONS
#endif

#ifndef OBJC_API_VERSION
#define OBJC_API_VERSION 2
#endif

#ifdef __OBJC_GC__
#error "Herald has no garbage collector: compile without -fobjc-gc"
#endif
#define OBJC_NO_GC 1

#ifndef NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER
#define NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER 1
#endif

/* Linkage. */

#ifndef OBJC_EXTERN
#ifdef __cplusplus
#define OBJC_EXTERN extern "C"
#else
#define OBJC_EXTERN extern
#endif
#endif
#ifndef OBJC_VISIBLE
#define OBJC_VISIBLE __attribute__((__visibility__("default")))
#endif
#ifndef OBJC_EXPORT
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#endif
#define OBJC_IMPORT extern
#define OBJC_INLINE __inline__

/* Attributes. Each is empty where the compiler or the language lacks it. */

#define OBJC_COLD __attribute__((__cold__))
#define OBJC_NORETURN __attribute__((__noreturn__))
#define OBJC_DEPRECATED(message) __attribute__((__deprecated__(message)))

#if __has_attribute(__unavailable__)
#define OBJC_UNAVAILABLE(message) __attribute__((__unavailable__(message)))
#else
#define OBJC_UNAVAILABLE(message)
#endif

#if __has_feature(objc_arc)
#define OBJC_ARC_UNAVAILABLE OBJC_UNAVAILABLE("ARC manages this; compile with -fno-objc-arc")
#else
#define OBJC_ARC_UNAVAILABLE
#endif

/* Marks a function that Apple's headers withhold from ARC code and GNU's headers do not. */
#if OBJC_GNU_CONVENTIONS
#define OBJC_ARC_UNSAFE
#else
#define OBJC_ARC_UNSAFE OBJC_ARC_UNAVAILABLE
#endif

#ifndef OBJC_ROOT_CLASS
#if defined(__OBJC__) && __has_attribute(objc_root_class)
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#else
#define OBJC_ROOT_CLASS
#endif
#endif

#if defined(__OBJC__) && __has_attribute(ns_returns_retained)
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
#else
#define OBJC_RETURNS_RETAINED
#endif

#if __has_attribute(noescape)
#define OBJC_NOESCAPE __attribute__((noescape))
#else
#define OBJC_NOESCAPE
#endif

#if __has_attribute(not_tail_called)
#define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#else
#define OBJC_NOT_TAIL_CALLED
#endif

/* Annotations for Apple's platforms and for Swift, which mean nothing here. */
#define OBJC_AVAILABLE(macos, ios, tvos, watchos, bridgeos)
#define OBJC_ARM64_UNAVAILABLE
#define OBJC_GC_UNAVAILABLE
#define OBJC_ISA_AVAILABILITY
#define OBJC_REFINED_FOR_SWIFT
#define OBJC_SWIFT_UNAVAILABLE(message)

/* GNUstep's and GCC's spellings. */
#define OBJC_PUBLIC OBJC_VISIBLE
#define OBJC_NONPORTABLE
#define objc_EXPORT extern
#define objc_DECLARE

#if !__has_feature(nullability)
#ifndef _Nullable
#define _Nullable
#endif
#ifndef _Nonnull
#define _Nonnull
#endif
#ifndef _Null_unspecified
#define _Null_unspecified
#endif
#endif

/* typedef OBJC_ENUM(int, Name) { ... }; declares an integer type and its constants. */
#if (defined(__cplusplus) && __cplusplus >= 201103L) ||                                            \
    (!defined(__cplusplus) && __has_feature(objc_fixed_enum))
#define OBJC_ENUM(type, name)                                                                      \
  enum name : type name;                                                                           \
  enum name : type
#else
#define OBJC_ENUM(type, name)                                                                      \
  type name;                                                                                       \
  enum
#endif

/* The same for flags, which C++ must be able to combine without a cast. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define OBJC_OPTIONS(type, name)                                                                   \
  type name;                                                                                       \
  enum : type
#else
#define OBJC_OPTIONS(type, name) OBJC_ENUM(type, name)
#endif

OBJC_HEADER_END

/* GNUstep's sources expect the whole interface from this header. */
#if OBJC_ABI_GNUSTEP || defined(GNUSTEP)
#include <objc/objc.h>
#endif

#if OBJC_ABI_APPLE
#include <objc/objc-registration.h>
#endif

/* If clang has to declare objc_msgSend itself, it makes every send an indirect call, through a
 * register or the GOT. Having met this use, it calls the image's own first probe directly. */
#if OBJC_ABI_APPLE && defined(__OBJC__)
extern void _herald_messenger(void) __asm__("objc_msgSend");
__attribute__((used)) static void (*const _herald_messengerInUse)(void) = _herald_messenger;
#endif

#endif

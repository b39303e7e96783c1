// The macros of Core Foundation's headers.
#pragma once

#include <Availability.h>
#include <AvailabilityMacros.h>
#include <TargetConditionals.h>

#ifdef __cplusplus
#define CF_EXTERN_C_BEGIN extern "C" {
#define CF_EXTERN_C_END }
#define CF_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define CF_EXTERN_C_BEGIN
#define CF_EXTERN_C_END
#define CF_EXPORT extern __attribute__((visibility("default")))
#endif
#define CF_INLINE static __inline__ __attribute__((always_inline))

#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_CONSUMED __attribute__((cf_consumed))
#define CF_RELEASES_ARGUMENT CF_CONSUMED
#define CF_BRIDGED_TYPE(type) __attribute__((objc_bridge(type)))
#define CF_BRIDGED_MUTABLE_TYPE(type) __attribute__((objc_bridge_mutable(type)))
#define CF_FORMAT_FUNCTION(format, first) __attribute__((__format__(CFString, format, first)))
#define CF_FORMAT_ARGUMENT(format) __attribute__((format_arg(format)))
#define CF_NOESCAPE __attribute__((noescape))
#define CF_WARN_UNUSED_RESULT __attribute__((warn_unused_result))

// Between these, ARC takes from a function's name whether its result is owned.
#define CF_IMPLICIT_BRIDGING_ENABLED _Pragma("clang arc_cf_code_audited begin")
#define CF_IMPLICIT_BRIDGING_DISABLED _Pragma("clang arc_cf_code_audited end")
#define CF_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")

// Each of these follows `typedef`, except for CF_ENUM(type), which names no enumeration.
#if defined(__cplusplus)
#define __CF_NAMED_ENUM(type, name)                                                                \
  type __CF_ENUM_##name;                                                                           \
  enum name : type
#define CF_OPTIONS(type, name)                                                                     \
  type name;                                                                                       \
  enum : type
#elif defined(__OBJC__)
#define __CF_NAMED_ENUM(type, name)                                                                \
  enum name : type name;                                                                           \
  enum name : type
#define CF_OPTIONS(type, name)                                                                     \
  enum name : type name;                                                                           \
  enum name : type
#else
#define __CF_NAMED_ENUM(type, name)                                                                \
  type name;                                                                                       \
  enum : type
#define CF_OPTIONS(type, name)                                                                     \
  type name;                                                                                       \
  enum : type
#endif
#define __CF_UNNAMED_ENUM(type) enum : type
#define __CF_THIRD(first, second, third, ...) third
#define CF_ENUM(...) __CF_THIRD(__VA_ARGS__, __CF_NAMED_ENUM, __CF_UNNAMED_ENUM, )(__VA_ARGS__)
#define CF_CLOSED_ENUM(type, name) __CF_NAMED_ENUM(type, name)

// These speak only to Swift, or of versions of Apple's systems.
#define CF_STRING_ENUM
#define CF_EXTENSIBLE_STRING_ENUM
#define CF_TYPED_ENUM
#define CF_TYPED_EXTENSIBLE_ENUM
#define CF_REFINED_FOR_SWIFT
#define CF_SWIFT_NAME(...)
#define CF_SWIFT_UNAVAILABLE(...)
#define CF_AVAILABLE(...)
#define CF_AVAILABLE_MAC(...)
#define CF_AVAILABLE_IOS(...)
#define CF_DEPRECATED(...)
#define CF_DEPRECATED_MAC(...)
#define CF_DEPRECATED_IOS(...)
#define CF_ENUM_AVAILABLE(...)
#define CF_ENUM_AVAILABLE_MAC(...)
#define CF_ENUM_AVAILABLE_IOS(...)
#define CF_ENUM_DEPRECATED(...)
#define CF_ENUM_DEPRECATED_MAC(...)
#define CF_ENUM_DEPRECATED_IOS(...)

// Foundation's macros. Every one of Foundation's headers begins by including this one.
#ifndef HERALD_FOUNDATION_MACROS_H
#define HERALD_FOUNDATION_MACROS_H

// These evaluate each argument once, unlike those of <sys/param.h>, which must not replace them.
#ifndef MIN
#define MIN(a, b) HERALD_IF_LESS(a, b, first, second, __COUNTER__)
#endif
#ifndef MAX
#define MAX(a, b) HERALD_IF_LESS(a, b, second, first, __COUNTER__)
#endif
#define HERALD_IF_LESS(a, b, yes, no, n) HERALD_IF_LESS_NUMBERED(a, b, __##yes, __##no, n)
#define HERALD_IF_LESS_NUMBERED(a, b, yes, no, n)                                                  \
  __extension__({                                                                                  \
    __typeof__(a) __first##n = (a);                                                                \
    __typeof__(b) __second##n = (b);                                                               \
    __first##n < __second##n ? yes##n : no##n;                                                     \
  })
#pragma push_macro("MIN")
#pragma push_macro("MAX")
#include <sys/param.h>
#pragma pop_macro("MIN")
#pragma pop_macro("MAX")

#include <Availability.h>
#include <AvailabilityMacros.h>
#include <MacTypes.h>
#include <TargetConditionals.h>

// Marks what a Mac has, or Base declares, and does not work here.
#define HERALD_ABSENT __attribute__((unavailable("Herald's Foundation does not implement it")))

// Linkage

#ifdef __cplusplus
#define FOUNDATION_EXTERN extern "C"
#else
#define FOUNDATION_EXTERN extern
#endif
#define FOUNDATION_EXPORT FOUNDATION_EXTERN
#define FOUNDATION_IMPORT FOUNDATION_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define FOUNDATION_EXTERN_INLINE extern __inline__
#ifndef NS_INLINE
#define NS_INLINE static __inline__ __attribute__((always_inline))
#endif

// What the compiler checks

#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self, ns_returns_retained))
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION                                               \
  __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define NS_NO_TAIL_CALL __attribute__((not_tail_called))
#define NS_BLOCKS_AVAILABLE __has_feature(blocks)
#define NS_NONATOMIC_IOSONLY atomic
#define NS_NONATOMIC_IPHONEONLY atomic
#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

// Enumerations

#define NS_CLOSED_ENUM(type, name) NS_ENUM(type, name)
#define NS_ERROR_ENUM(...)                                                                         \
  HERALD_THIRD(__VA_ARGS__, HERALD_NAMED_ERRORS, HERALD_ERRORS, )(__VA_ARGS__)
#define HERALD_THIRD(first, second, third, ...) third
#define HERALD_NAMED_ERRORS(domain, name) NS_ENUM(NSInteger, name)
#define HERALD_ERRORS(domain) NS_ENUM(NSInteger)
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM

// Only Swift reads these.

#define NS_SWIFT_NAME(...)
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_REFINED_FOR_SWIFT
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_ASYNC_NOTHROW
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(...)
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(...)
#define NS_SWIFT_DISABLE_ASYNC
#define NS_REFINED_FOR_SWIFT_ASYNC(...)
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_SENDING
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_MAIN_ACTOR
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_NONISOLATED_UNSAFE

// These name versions of Apple's systems, which say nothing of Linux. Base has those for a Mac.

#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_IPHONE(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_IPHONE(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_CALENDAR_DEPRECATED(...)
#define NS_CALENDAR_ENUM_DEPRECATED(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)

#ifdef __OBJC__
// Any header may then give these their type arguments.
@class NSArray<__covariant ObjectType>, NSMutableArray<ObjectType>;
@class NSDictionary<__covariant KeyType, __covariant ObjectType>;
@class NSMutableDictionary<KeyType, ObjectType>;
@class NSSet<__covariant ObjectType>, NSMutableSet<ObjectType>, NSEnumerator<ObjectType>;
@class NSData, NSError, NSString, NSURL;
#endif

#endif

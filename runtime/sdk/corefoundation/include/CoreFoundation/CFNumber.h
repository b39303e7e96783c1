// CFNumber and CFBoolean, which are NSNumber.
#pragma once

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFNumber *CFNumberRef;
typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFBoolean *CFBooleanRef;

typedef CF_ENUM(CFIndex, CFNumberType) {
  kCFNumberSInt8Type = 1,
  kCFNumberSInt16Type,
  kCFNumberSInt32Type,
  kCFNumberSInt64Type,
  kCFNumberFloat32Type,
  kCFNumberFloat64Type,
  kCFNumberCharType,
  kCFNumberShortType,
  kCFNumberIntType,
  kCFNumberLongType,
  kCFNumberLongLongType,
  kCFNumberFloatType,
  kCFNumberDoubleType,
  kCFNumberCFIndexType,
  kCFNumberNSIntegerType,
  kCFNumberCGFloatType,
  kCFNumberMaxType = kCFNumberCGFloatType,
};

// These are @YES and @NO.
CF_EXPORT const CFBooleanRef kCFBooleanTrue;
CF_EXPORT const CFBooleanRef kCFBooleanFalse;

CF_EXPORT const CFNumberRef kCFNumberPositiveInfinity;
CF_EXPORT const CFNumberRef kCFNumberNegativeInfinity;
CF_EXPORT const CFNumberRef kCFNumberNaN;

CF_EXPORT CFTypeID CFBooleanGetTypeID(void);
CF_EXPORT CFTypeID CFNumberGetTypeID(void);
CF_EXPORT Boolean CFBooleanGetValue(CFBooleanRef boolean);
CF_EXPORT CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type,
                                     const void *value);

// Foundation keeps no integer in fewer than 32 bits, so the type may be wider than was given.
CF_EXPORT CFNumberType CFNumberGetType(CFNumberRef number);

CF_EXPORT CFIndex CFNumberGetByteSize(CFNumberRef number);
CF_EXPORT Boolean CFNumberIsFloatType(CFNumberRef number);

// Stores the value as the type, and returns whether nothing was lost.
CF_EXPORT Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value);

CF_EXPORT CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second, void *context);

CF_IMPLICIT_BRIDGING_DISABLED

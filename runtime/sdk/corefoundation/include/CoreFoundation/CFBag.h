// CFBag, a set that counts its members.
#pragma once

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(id) __CFBag *CFBagRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFBag *CFMutableBagRef;

typedef const void *(*CFBagRetainCallBack)(CFAllocatorRef allocator, const void *value);
typedef void (*CFBagReleaseCallBack)(CFAllocatorRef allocator, const void *value);
typedef CFStringRef (*CFBagCopyDescriptionCallBack)(const void *value);
typedef Boolean (*CFBagEqualCallBack)(const void *first, const void *second);
typedef CFHashCode (*CFBagHashCallBack)(const void *value);
typedef void (*CFBagApplierFunction)(const void *value, void *context);

// Where a callback or the whole structure is NULL, values are plain pointers.
typedef struct {
  CFIndex version;
  CFBagRetainCallBack retain;
  CFBagReleaseCallBack release;
  CFBagCopyDescriptionCallBack copyDescription;
  CFBagEqualCallBack equal;
  CFBagHashCallBack hash;
} CFBagCallBacks;

CF_EXPORT const CFBagCallBacks kCFTypeBagCallBacks;
CF_EXPORT const CFBagCallBacks kCFCopyStringBagCallBacks;

CF_EXPORT CFTypeID CFBagGetTypeID(void);
CF_EXPORT CFMutableBagRef CFBagCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                             const CFBagCallBacks *callbacks);
CF_EXPORT CFBagRef CFBagCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                               const CFBagCallBacks *callbacks);
CF_EXPORT CFBagRef CFBagCreateCopy(CFAllocatorRef allocator, CFBagRef bag);
CF_EXPORT CFMutableBagRef CFBagCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                                 CFBagRef bag);

// Counts each value as often as it is there.
CF_EXPORT CFIndex CFBagGetCount(CFBagRef bag);

CF_EXPORT CFIndex CFBagGetCountOfValue(CFBagRef bag, const void *value);
CF_EXPORT Boolean CFBagContainsValue(CFBagRef bag, const void *value);
CF_EXPORT const void *CFBagGetValue(CFBagRef bag, const void *value);
CF_EXPORT Boolean CFBagGetValueIfPresent(CFBagRef bag, const void *candidate, const void **value);
CF_EXPORT void CFBagApplyFunction(CFBagRef bag, CFBagApplierFunction applier, void *context);
CF_EXPORT void CFBagGetValues(CFBagRef bag, const void **values);
CF_EXPORT void CFBagAddValue(CFMutableBagRef bag, const void *value);
CF_EXPORT void CFBagRemoveValue(CFMutableBagRef bag, const void *value);
CF_EXPORT void CFBagRemoveAllValues(CFMutableBagRef bag);

CF_IMPLICIT_BRIDGING_DISABLED

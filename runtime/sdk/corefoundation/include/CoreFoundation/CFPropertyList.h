// Property lists.
#pragma once

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFError.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef CF_OPTIONS(CFOptionFlags, CFPropertyListMutabilityOptions) {
  kCFPropertyListImmutable,
  kCFPropertyListMutableContainers,
  kCFPropertyListMutableContainersAndLeaves,
};

typedef CF_ENUM(CFIndex, CFPropertyListFormat) {
  kCFPropertyListOpenStepFormat = 1,
  kCFPropertyListXMLFormat_v1_0 = 100,
  kCFPropertyListBinaryFormat_v1_0 = 200,
};

// Codes of errors in kCFErrorDomainCocoa.
CF_ENUM(CFIndex){kCFPropertyListReadCorruptError = 3840, kCFPropertyListWriteStreamError = 3851};

CF_EXPORT CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator,
                                                         CFPropertyListRef list,
                                                         CFOptionFlags mutability);
CF_EXPORT Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format);
CF_EXPORT CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data,
                                                         CFOptionFlags mutability,
                                                         CFPropertyListFormat *format,
                                                         CFErrorRef *error);
CF_EXPORT CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list,
                                             CFPropertyListFormat format, CFOptionFlags options,
                                             CFErrorRef *error);

CF_IMPLICIT_BRIDGING_DISABLED

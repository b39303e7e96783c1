// CFError, which is NSError.

#import "bridge.h"

STRING_CONSTANT(kCFErrorDomainPOSIX, "NSPOSIXErrorDomain");
STRING_CONSTANT(kCFErrorDomainOSStatus, "NSOSStatusErrorDomain");
STRING_CONSTANT(kCFErrorDomainMach, "NSMACHErrorDomain");
STRING_CONSTANT(kCFErrorDomainCocoa, "NSCocoaErrorDomain");
STRING_CONSTANT(kCFErrorLocalizedDescriptionKey, "NSLocalizedDescriptionKey");
STRING_CONSTANT(kCFErrorLocalizedFailureReasonKey, "NSLocalizedFailureReasonErrorKey");
STRING_CONSTANT(kCFErrorLocalizedRecoverySuggestionKey, "NSLocalizedRecoverySuggestionErrorKey");
STRING_CONSTANT(kCFErrorUnderlyingErrorKey, "NSUnderlyingErrorKey");
STRING_CONSTANT(kCFErrorURLKey, "NSURLErrorKey");
STRING_CONSTANT(kCFErrorFilePathKey, "NSFilePath");

CFErrorRef CFErrorCreate(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
                         CFDictionaryRef userInfo) {
  return OWNED([NSError errorWithDomain:(NSString *)domain
                                   code:code
                               userInfo:[[(NSDictionary *)userInfo copy] autorelease]]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain,
                                                  CFIndex code, const void *const *keys,
                                                  const void *const *values, CFIndex count) {
  return (CFErrorRef)POOLED(
      CFErrorCreate(allocator, domain, code,
                    (CFDictionaryRef)[NSDictionary dictionaryWithObjects:(const id *)values
                                                                 forKeys:(const id *)keys
                                                                   count:count]));
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error) { return (CFStringRef)[(NSError *)error domain]; }

CFIndex CFErrorGetCode(CFErrorRef error) { return [(NSError *)error code]; }

CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error) {
  return OWNED([(NSError *)error userInfo] ?: [NSDictionary dictionary]);
}

CFStringRef CFErrorCopyDescription(CFErrorRef error) {
  return OWNED([(NSError *)error localizedDescription]);
}

CFStringRef CFErrorCopyFailureReason(CFErrorRef error) {
  return OWNED([(NSError *)error localizedFailureReason]);
}

CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error) {
  return OWNED([(NSError *)error localizedRecoverySuggestion]);
}

// CFTimeZone, which is NSTimeZone.

#import "bridge.h"

CFTimeZoneRef CFTimeZoneCopySystem(void) { return OWNED([NSTimeZone systemTimeZone]); }

CFTimeZoneRef CFTimeZoneCopyDefault(void) { return OWNED([NSTimeZone defaultTimeZone]); }

CFTimeZoneRef CFTimeZoneCreateWithName(CFAllocatorRef allocator, CFStringRef name,
                                       Boolean tryAbbreviation) {
  return OWNED(
      [NSTimeZone timeZoneWithName:(NSString *)name]
          ?: (tryAbbreviation ? [NSTimeZone timeZoneWithAbbreviation:(NSString *)name] : nil));
}

CFTimeZoneRef CFTimeZoneCreateWithTimeIntervalFromGMT(CFAllocatorRef allocator,
                                                      CFTimeInterval offset) {
  return OWNED([NSTimeZone timeZoneForSecondsFromGMT:offset]);
}

CFStringRef CFTimeZoneGetName(CFTimeZoneRef zone) {
  return (CFStringRef)POOLED([(NSTimeZone *)zone name]);
}

CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef zone, CFAbsoluteTime time) {
  return POOLED([(NSTimeZone *)zone
      secondsFromGMTForDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]]);
}

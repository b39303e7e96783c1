// Absolute time, and CFDate, which is NSDate.

#import "bridge.h"

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = 978307200;
const CFTimeInterval kCFAbsoluteTimeIntervalSince1904 = 3061152000;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void) { return [NSDate timeIntervalSinceReferenceDate]; }

CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time) {
  return (CFDateRef)[[NSDate alloc] initWithTimeIntervalSinceReferenceDate:time];
}

CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) {
  return [(NSDate *)date timeIntervalSinceReferenceDate];
}

CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef date, CFDateRef other) {
  return [(NSDate *)date timeIntervalSinceDate:(NSDate *)other];
}

CFComparisonResult CFDateCompare(CFDateRef date, CFDateRef other, void *context) {
  return (CFComparisonResult)[(NSDate *)date compare:(NSDate *)other];
}

// Hashes and compares strings of bytes, with the results that Base gives for any string.
#import "bytes.h"

static inline NSUInteger hashOfBytes(const HeraldBytes *text) {
  enum { kMask = 0x0fffffff };
  uint32_t hash = 0;
  // Base multiplies by 33 for each byte of UTF-16, and here the second byte is zero.
  for (NSUInteger index = 0; index < text->length; ++index)
    hash = hash * (33 * 33) + text->bytes[index] * 33;
  return text->length == 0 ? kMask - 1 : (hash & kMask ?: kMask);
}

// Returns whether it could tell.
static inline BOOL findEquality(id first, id second, BOOL *isEqual) {
  HeraldBytes a, b;
  *isEqual = first == second;
  if (*isEqual)
    return YES;
  if (!HeraldGetBytes(second, &b) || !HeraldGetBytes(first, &a))
    return NO;
  *isEqual = a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
  return YES;
}

// Returns whether it could tell. A letter with an accent is ordered by its parts, so it cannot.
static inline BOOL findOrder(id first, NSRange range, id second, NSUInteger options,
                             NSComparisonResult *order) {
  HeraldBytes a, b;
  if (options & ~(NSLiteralSearch | NSCaseInsensitiveSearch) || !HeraldGetBytes(first, &a) ||
      !HeraldGetBytes(second, &b) || !HeraldHoldsRange(&a, range))
    return NO;
  for (NSUInteger index = 0; index < MIN(range.length, b.length); ++index) {
    uint8_t left = a.bytes[range.location + index], right = b.bytes[index];
    if (left != right && options & NSCaseInsensitiveSearch)
      left = HeraldLowercase(left), right = HeraldLowercase(right);
    if (left != right) {
      *order = left < right ? NSOrderedAscending : NSOrderedDescending;
      return (left | right) < 0x80;
    }
  }
  *order = (range.length > b.length) - (range.length < b.length);
  return YES;
}

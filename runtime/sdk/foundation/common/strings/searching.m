// NSString hashes, compares and searches strings of bytes directly.
// EXTENDS: NSString.m
// WRAPS: -[NSString hash] -[NSString isEqual:] -[NSString isEqualToString:]
// WRAPS: -[NSString compare:options:range:locale:] -[NSString rangeOfString:options:range:locale:]
#import "comparing.h"

#import "apple/folded-searches.h"

static BOOL matchesAt(const uint8_t *place, const HeraldBytes *wanted, BOOL ignoresCase) {
  for (NSUInteger index = 0; index < wanted->length; ++index) {
    uint8_t found = place[index], expected = wanted->bytes[index];
    if (found != expected && !(ignoresCase && HeraldLowercase(found) == HeraldLowercase(expected)))
      return NO;
  }
  return YES;
}

// Returns where the match starts, or NULL.
static const uint8_t *search(const uint8_t *start, NSUInteger length, const HeraldBytes *wanted,
                             NSStringCompareOptions options) {
  if (length < wanted->length)
    return NULL;
  if ((options & ~NSLiteralSearch) == 0)
    return memmem(start, length, wanted->bytes, wanted->length);
  NSUInteger last = length - wanted->length;
  for (NSUInteger step = 0; step <= (options & NSAnchoredSearch ? 0 : last); ++step) {
    const uint8_t *place = start + (options & NSBackwardsSearch ? last - step : step);
    if (matchesAt(place, wanted, (options & NSCaseInsensitiveSearch) != 0))
      return place;
  }
  return NULL;
}

@implementation NSString (HeraldSearching)

- (NSUInteger)hash {
  HeraldBytes text;
  return HeraldGetBytes(self, &text) ? hashOfBytes(&text) : [self base_hash];
}

- (BOOL)isEqual:(id)other {
  BOOL isEqual;
  return findEquality(self, other, &isEqual) ? isEqual : [self base_isEqual:other];
}

- (BOOL)isEqualToString:(NSString *)other {
  BOOL isEqual;
  return findEquality(self, other, &isEqual) ? isEqual : [self base_isEqualToString:other];
}

- (NSComparisonResult)compare:(NSString *)other
                      options:(NSUInteger)options
                        range:(NSRange)range
                       locale:(id)locale {
  if (OBJC_ABI_APPLE && options & kFoldingOptions)
    return [self herald_compareFolded:other options:options range:range locale:locale];
  NSComparisonResult order;
  if (!locale && findOrder(self, range, other, options, &order))
    return order;
  return [self base_compare:other options:options range:range locale:locale];
}

- (NSRange)rangeOfString:(NSString *)other
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(NSLocale *)locale {
  if (OBJC_ABI_APPLE && options & kFoldingOptions && !(options & NSRegularExpressionSearch))
    return [self herald_findFolded:other options:options range:range locale:locale];
  enum {
    kKnown = NSLiteralSearch | NSAnchoredSearch | NSBackwardsSearch | NSCaseInsensitiveSearch
  };
  HeraldBytes text, wanted;
  NSRange found;
  if (!locale && !(options & ~kKnown) && HeraldGetAscii(other, &wanted) && wanted.length > 0) {
    if (HeraldGetBytes(self, &text) && HeraldHoldsRange(&text, range)) {
      const uint8_t *match = search(text.bytes + range.location, range.length, &wanted, options);
      return match ? NSMakeRange(match - text.bytes, wanted.length) : NSMakeRange(NSNotFound, 0);
    }
    if (options == 0 && HeraldFindAsciiInWide(self, range, &wanted, &found))
      return found;
  }
  return [self base_rangeOfString:other options:options range:range locale:locale];
}

@end

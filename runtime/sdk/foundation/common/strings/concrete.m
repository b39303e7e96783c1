// Base's own string classes take the short ways too. Their substrings now check the range first.
// EXTENDS: GSString.m
// WRAPS: isEqual_c literalIsEqual compare_c UTF8String_c getCStringE_c
// REPLACES: -[GSString hash] -[GSTinyString hash] -[GSTinyString isEqualToString:]
// WRAPS: -[NXConstantString getCharacters:range:]
// REPLACES: -[NXConstantString hash]
// REPLACES: -[GSCString substringFromRange:] -[GSCString substringWithRange:]
// REPLACES: -[GSCSubString substringFromRange:] -[GSCSubString substringWithRange:]
#import "comparing.h"

// A longer substring shares the characters of its string, and so keeps all of that alive.
enum { kLongestCopiedSubstring = 128 };

static inline BOOL isEqual_c(GSStr self, id other) {
  BOOL isEqual;
  return findEquality(self, other, &isEqual) ? isEqual : base_isEqual_c(self, other);
}

#ifndef GNUSTEP_NEW_STRING_ABI
static BOOL literalIsEqual(NXConstantString *self, id other) {
  BOOL isEqual;
  return findEquality(self, other, &isEqual) ? isEqual : base_literalIsEqual(self, other);
}
#endif

static inline NSComparisonResult compare_c(GSStr self, NSString *other, unsigned options,
                                           NSRange range) {
  NSComparisonResult order;
  return findOrder(self, range, other, options, &order)
             ? order
             : base_compare_c(self, other, options, range);
}

static inline const char *UTF8String_c(GSStr self) {
  if (self->_count == 0 || !HeraldIsAscii(self->_contents.c, self->_count))
    return base_UTF8String_c(self);
  char *text = memcpy(GSAutoreleasedBuffer(self->_count + 1), self->_contents.c, self->_count);
  text[self->_count] = '\0';
  return text;
}

static inline BOOL getCStringE_c(GSStr self, char *buffer, unsigned size,
                                 NSStringEncoding encoding) {
  return HeraldCopyAscii(self, buffer, size, encoding) ||
         base_getCStringE_c(self, buffer, size, encoding);
}

@implementation GSString (HeraldHash)

- (NSUInteger)hash {
  return _flags.hash ?: (_flags.hash = [super hash]);
}

@end

@implementation NXConstantString (HeraldBytes)

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  HeraldBytes text;
  if (!HeraldGetBytes(self, &text) || !HeraldHoldsRange(&text, range))
    return [self base_getCharacters:buffer range:range];
  for (NSUInteger index = 0; index < range.length; ++index)
    buffer[index] = text.bytes[range.location + index];
}

#ifdef GNUSTEP_NEW_STRING_ABI
// This kind of literal has a field for it.
- (NSUInteger)hash {
  return hash ?: (hash = [super hash]);
}
#endif

@end

@implementation GSCString (HeraldSubstrings)

- (NSString *)substringWithRange:(NSRange)range {
  GS_RANGE_CHECK(range, _count);
  BOOL isPart = object_getClass(self) == GSCSubStringClass;
  if (range.length <= kLongestCopiedSubstring || !(isPart || _flags.owned))
    return [super substringWithRange:range];
  GSString *whole = isPart ? ((GSCSubString *)self)->_parent : self;
  range.location += _contents.c - whole->_contents.c;
  return substring_c((GSStr)whole, range);
}

@end

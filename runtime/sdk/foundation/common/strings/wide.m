// Strings of UTF-16 are compared and searched directly too, as far as no character is met that
// combines with another or stands for others. Base normalizes every character that it passes.
// EXTENDS: GSString.m
// WRAPS: isEqual_u compare_u
#import "bytes.h"

// Returns NULL for any object but one of Base's own strings of UTF-16.
static const unichar *charactersOf(id object) {
  Class cls = object_getClass(object);
  BOOL isOurs = cls == GSUInlineStringClass || cls == GSUnicodeBufferStringClass ||
                cls == GSUnicodeSubStringClass || cls == GSMutableStringClass;
  return isOurs && ((GSStr)object)->_flags.wide ? ((GSStr)object)->_contents.u : NULL;
}

static BOOL standsAlone(unichar character) {
  return !uni_isnonsp(character) && !uni_is_decomp(character);
}

static inline BOOL isEqual_u(GSStr self, id other) {
  const unichar *characters = charactersOf(other);
  return (characters && ((GSStr)other)->_count == self->_count &&
          memcmp(characters, self->_contents.u, self->_count * sizeof(unichar)) == 0) ||
         base_isEqual_u(self, other);
}

static inline NSComparisonResult compare_u(GSStr self, NSString *other, unsigned options,
                                           NSRange range) {
  const unichar *left = self->_contents.u, *right = charactersOf(other);
  if (right && options == 0 && range.length == self->_count) {
    NSUInteger common = MIN(self->_count, ((GSStr)other)->_count), index = 0;
    while (index < common && left[index] == right[index])
      ++index;
    if (index < common && standsAlone(left[index]) && standsAlone(right[index]))
      return left[index] < right[index] ? NSOrderedAscending : NSOrderedDescending;
  }
  return base_compare_u(self, other, options, range);
}

BOOL HeraldFindAsciiInWide(id string, NSRange range, const HeraldBytes *wanted, NSRange *found) {
  // These alone are equivalent to characters of ASCII.
  enum { kGreekQuestionMark = 0x37e, kGreekVaria = 0x1fef, kKelvinSign = 0x212a };
  const unichar *text = charactersOf(string);
  NSUInteger length = text ? ((GSStr)string)->_count : 0;
  if (!text || range.location > length || range.length > length - range.location)
    return NO;
  for (NSUInteger start = range.location; start < NSMaxRange(range); ++start) {
    if (text[start] == kGreekQuestionMark || text[start] == kGreekVaria ||
        text[start] == kKelvinSign)
      return NO;
    NSUInteger end = start;
    while (end < NSMaxRange(range) && end - start < wanted->length &&
           text[end] == wanted->bytes[end - start])
      ++end;
    if (end - start == wanted->length) {
      *found = NSMakeRange(start, wanted->length);
      return end == length || !uni_isnonsp(text[end]);
    }
  }
  *found = NSMakeRange(NSNotFound, 0);
  return YES;
}

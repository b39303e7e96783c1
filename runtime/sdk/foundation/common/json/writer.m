// Writes JSON as UTF-8, laid out as on a Mac. A function that returns NO has left a fault.
#import "json.h"

#import "common/strings/bytes.h"

#import <math.h>

typedef struct {
  char *start, *next, *end;
  NSJSONWritingOptions options;
  NSString *fault;
} Writer;

// The longest that a character becomes is an escape such as \u001f.
enum { kLongestEscape = 6, kLongestNumber = 32 };

static void grow(Writer *writer, size_t room) {
  size_t used = writer->next - writer->start, capacity = 2 * used + room + 256;
  writer->start = NSZoneRealloc(NULL, writer->start, capacity);
  writer->next = writer->start + used;
  writer->end = writer->start + capacity;
}

// Returns where to write. There is room for a null byte too.
static inline char *reserve(Writer *writer, size_t room) {
  if (writer->end - writer->next <= room)
    grow(writer, room);
  return writer->next;
}

static inline void put(Writer *writer, const char *text) {
  writer->next = stpcpy(reserve(writer, strlen(text)), text);
}

static BOOL fail(Writer *writer, NSString *what) {
  writer->fault = [NSString stringWithFormat:@"JSON cannot hold %@.", what];
  return NO;
}

static void putEscape(Writer *writer, unichar character) {
  const char *meaning = character < 0x80 ? memchr(kMeanings, character, sizeof kMeanings - 1) : 0;
  char *place = reserve(writer, kLongestEscape);
  writer->next += meaning ? sprintf(place, "\\%c", kLetters[meaning - kMeanings])
                          : sprintf(place, "\\u%04x", character);
}

static void putEscaped(Writer *writer, const uint8_t *utf8, size_t length) {
  uint8_t slash = writer->options & kWithoutEscapingSlashes ? '\\' : '/';
  for (const uint8_t *end = utf8 + length; utf8 < end;) {
    char *place = reserve(writer, end - utf8);
    while (utf8 < end && *utf8 >= ' ' && *utf8 != '"' && *utf8 != '\\' && *utf8 != slash)
      *place++ = *utf8++;
    writer->next = place;
    if (utf8 < end)
      putEscape(writer, *utf8++);
  }
}

static void putString(Writer *writer, NSString *string) {
  HeraldBytes text;
  NSData *utf8;
  put(writer, "\"");
  if (HeraldGetAscii(string, &text)) {
    putEscaped(writer, text.bytes, text.length);
  } else if ((utf8 = [string dataUsingEncoding:NSUTF8StringEncoding])) {
    putEscaped(writer, utf8.bytes, utf8.length);
  } else {
    // An escape can stand for anything, even half of a surrogate pair.
    for (NSUInteger index = 0; index < string.length; ++index)
      putEscape(writer, [string characterAtIndex:index]);
  }
  put(writer, "\"");
}

static BOOL putNumber(Writer *writer, NSNumber *number) {
  char type = *number.objCType;
  if (number == [NSNumber numberWithBool:YES] || number == [NSNumber numberWithBool:NO]) {
    put(writer, number.boolValue ? "true" : "false");
  } else if (!isfinite(number.doubleValue)) {
    return fail(writer, @"a number that is not finite");
  } else if ([number isKindOfClass:[NSDecimalNumber class]]) {
    put(writer, [number descriptionWithLocale:nil].UTF8String);
  } else if (type == 'f' || type == 'd') {
    char *place = reserve(writer, kLongestNumber);
    double value = number.doubleValue;
    locale_t previous = uselocale(HeraldJsonLocale());
    writer->next += sprintf(place, "%.17g", value);
    uselocale(previous);
  } else {
    HeraldDigits room;
    put(writer, type == 'Q' || type == 'L'
                    ? HeraldWriteInteger(room, number.unsignedLongLongValue, NO)
                    : HeraldWriteInteger(room, number.longLongValue, YES));
  }
  return YES;
}

static inline void startLine(Writer *writer, int depth) {
  if (!(writer->options & NSJSONWritingPrettyPrinted))
    return;
  put(writer, "\n");
  while (depth--)
    put(writer, "  ");
}

static BOOL putValue(Writer *writer, id value, int depth);

static NSArray *sortedKeys(NSDictionary *dictionary) {
  NSArray *keys = dictionary.allKeys;
  for (id key in keys)
    if (![key isKindOfClass:[NSString class]])
      return keys;
  return [keys sortedArrayUsingSelector:@selector(compare:)];
}

static BOOL putContainer(Writer *writer, id container, BOOL hasKeys, int depth) {
  if (depth > kDeepestNesting)
    return fail(writer, @"so many nested containers");
  put(writer, hasKeys ? "{" : "[");
  BOOL isFirst = YES;
  for (id item in hasKeys && writer->options & kSortedKeys ? sortedKeys(container) : container) {
    if (!isFirst)
      put(writer, ",");
    isFirst = NO;
    startLine(writer, depth + 1);
    if (hasKeys) {
      if (![item isKindOfClass:[NSString class]])
        return fail(writer, @"a key that is not a string");
      putString(writer, item);
      put(writer, writer->options & NSJSONWritingPrettyPrinted ? " : " : ":");
    }
    if (!putValue(writer, hasKeys ? [container objectForKey:item] : item, depth + 1))
      return NO;
  }
  if (isFirst)
    startLine(writer, 0);
  startLine(writer, depth);
  put(writer, hasKeys ? "}" : "]");
  return YES;
}

static BOOL putValue(Writer *writer, id value, int depth) {
  if ([value isKindOfClass:[NSString class]])
    putString(writer, value);
  else if ([value isKindOfClass:[NSNumber class]])
    return putNumber(writer, value);
  else if ([value isKindOfClass:[NSDictionary class]])
    return putContainer(writer, value, YES, depth);
  else if ([value isKindOfClass:[NSArray class]])
    return putContainer(writer, value, NO, depth);
  else if ([value isKindOfClass:[NSNull class]])
    put(writer, "null");
  else
    return fail(writer, [NSString stringWithFormat:@"an object of class %@", [value class]]);
  return YES;
}

NSData *HeraldWriteJson(id object, NSJSONWritingOptions options, NSString **fault) {
  Writer writer = {.options = options};
  @try {
    BOOL isWritten = putValue(&writer, object, 0);
    *fault = writer.fault;
    return isWritten ? [NSData dataWithBytes:writer.start length:writer.next - writer.start] : nil;
  } @finally {
    free(writer.start);
  }
}

// Reads JSON from UTF-8. Each function returns an object that its caller owns, or else nil, once
// the reader has its fault.
#define _GNU_SOURCE
#import "json.h"

#import "common/strings/bytes.h"

#import <GNUstepBase/Unicode.h>
#import <math.h>

// A Mac refuses a missing comma, an unknown escape, a number beyond a double, and text after the
// value. Programs for GNUstep may rely on each.
static const BOOL kIsStrict = OBJC_ABI_APPLE;

enum { kRememberedKeys = 64 };

// A growing array of objects, which it owns.
typedef struct {
  id *objects;
  size_t count, capacity;
} Stack;

typedef struct {
  const char *start, *next, *end;
  NSJSONReadingOptions options;
  NSString *fault;
  // What the open containers will hold.
  Stack keys, values;
  // Records repeat their keys, and can share the strings.
  struct {
    const char *text;
    size_t length;
    NSString *key;
  } remembered[kRememberedKeys];
} Reader;

static void push(Stack *stack, id object) {
  if (stack->count == stack->capacity) {
    stack->capacity = stack->capacity * 2 + 32;
    stack->objects = NSZoneRealloc(NULL, stack->objects, stack->capacity * sizeof(id));
  }
  stack->objects[stack->count++] = object;
}

static void popTo(Stack *stack, size_t count) {
  while (stack->count > count)
    [stack->objects[--stack->count] release];
}

static id fail(Reader *reader, NSString *fault) {
  reader->fault = [NSString
      stringWithFormat:@"The JSON has %@ at byte %ld.", fault, reader->next - reader->start];
  return nil;
}

static id failToFind(Reader *reader, NSString *expected) {
  NSString *found = reader->next == reader->end ? @"its end" : @"something else";
  return fail(reader, [NSString stringWithFormat:@"%@ in place of %@", found, expected]);
}

// The end reads as a null byte, which starts nothing.
static inline char peek(const Reader *reader) {
  return reader->next < reader->end ? *reader->next : '\0';
}

static inline BOOL take(Reader *reader, char wanted) {
  BOOL isThere = peek(reader) == wanted;
  reader->next += isThere;
  return isThere;
}

static BOOL takeWord(Reader *reader, const char *word) {
  size_t length = strlen(word);
  BOOL isThere = reader->end - reader->next >= length && memcmp(reader->next, word, length) == 0;
  reader->next += isThere ? length : 0;
  return isThere;
}

static inline char skipSpace(Reader *reader) {
  char next;
  while ((next = peek(reader)) == ' ' || (next >= '\t' && next <= '\r'))
    ++reader->next;
  return next;
}

// Returns -1 if there are not four hexadecimal digits.
static long takeCodeUnit(Reader *reader) {
  char digits[5] = {};
  for (int index = 0; index < 4; ++index, ++reader->next)
    if (!isxdigit((uint8_t)(digits[index] = peek(reader))))
      return -1;
  return strtol(digits, NULL, 16);
}

// Returns the unit of UTF-16 that follows a backslash, or -1. Half of a surrogate pair is
// left for NSString to judge, since the writer writes whatever a string holds.
static long takeEscape(Reader *reader) {
  if (take(reader, 'u'))
    return takeCodeUnit(reader);
  const char *letter = memchr(kLetters, *reader->next, sizeof kLetters - 1);
  if (!letter && !kIsStrict && isascii(*reader->next))
    return *reader->next++;
  ++reader->next;
  return letter ? kMeanings[letter - kLetters] : -1;
}

// Converts the UTF-8 up to the next escape or the quote. Returns the new end, or else NULL.
static unichar *takeText(Reader *reader, const char *quote, unichar *place) {
  const char *end = memchr(reader->next, '\\', quote - reader->next) ?: quote;
  while (reader->next < end && isascii(*reader->next))
    *place++ = *reader->next++;
  unsigned length = end - reader->next, count = length + 1;
  const uint8_t *rest = (const uint8_t *)reader->next;
  reader->next = end;
  if (length == 0)
    return place;
  return GSToUnicode(&place, &count, rest, length, NSUTF8StringEncoding, NULL, 0) ? place + count
                                                                                  : NULL;
}

// Reads up to the closing quote. No unit of UTF-16 takes less than a byte.
static NSString *decodeString(Reader *reader, const char *quote) {
  unichar *text = NSZoneMalloc(NULL, (quote - reader->next + 1) * sizeof(unichar)), *end = text;
  long unit = 0;
  while (reader->next < quote && end && unit >= 0) {
    if (take(reader, '\\'))
      *end++ = unit = takeEscape(reader);
    else
      end = takeText(reader, quote, end);
  }
  NSString *string =
      end && unit >= 0 ? [[NSString alloc] initWithCharacters:text length:end - text] : nil;
  free(text);
  if (!string)
    return fail(reader, end ? @"a bad escape" : @"a string that is not UTF-8");
  ++reader->next;
  return string;
}

static NSString *newKey(Reader *reader, const char *text, size_t length) {
  size_t slot =
      (length * 31 + text[0] * 7 + text[length / 2] * 3 + text[length - 1]) % kRememberedKeys;
  __auto_type entry = &reader->remembered[slot];
  if (entry->length != length || memcmp(entry->text, text, length) != 0) {
    [entry->key release];
    *entry = (__typeof__(*entry)){text, length, HeraldNewAsciiString(text, length)};
  }
  return [entry->key retain];
}

static NSString *readString(Reader *reader, BOOL isKey) {
  if (!take(reader, '"'))
    return failToFind(reader, @"a string");
  const char *text = reader->next, *quote = text;
  BOOL isPlain = YES;
  for (; quote < reader->end && *quote != '"'; ++quote) {
    if (*quote == '\\' || *quote & 0x80) {
      isPlain = NO;
      quote += *quote == '\\';
    }
  }
  if (quote >= reader->end)
    return fail(reader, @"a string with no end");
  if (quote - text >= INT_MAX)
    return fail(reader, @"a string that is too long");
  if (!isPlain)
    return decodeString(reader, quote);
  reader->next = quote + 1;
  return isKey && quote > text ? newKey(reader, text, quote - text)
                               : HeraldNewAsciiString(text, quote - text);
}

static BOOL takeDigits(Reader *reader) {
  const char *start = reader->next;
  while (peek(reader) >= '0' && peek(reader) <= '9')
    ++reader->next;
  return reader->next > start;
}

// Returns nil, with no fault, if only a double can hold the number.
static NSNumber *integerOf(const char *digits, const char *end, BOOL isNegative) {
  unsigned long long magnitude = 0;
  for (; digits < end; ++digits)
    if (__builtin_mul_overflow(magnitude, 10, &magnitude) ||
        __builtin_add_overflow(magnitude, *digits - '0', &magnitude))
      return nil;
  if (isNegative)
    return magnitude - 1 <= LLONG_MAX ? [NSNumber numberWithLongLong:-magnitude] : nil;
  return magnitude <= LLONG_MAX ? [NSNumber numberWithLongLong:magnitude]
                                : [NSNumber numberWithUnsignedLongLong:magnitude];
}

static NSNumber *readNumber(Reader *reader) {
  const char *text = reader->next;
  BOOL isNegative = take(reader, '-'), isValid = takeDigits(reader);
  const char *endOfInteger = reader->next;
  if (isValid && take(reader, '.'))
    isValid = takeDigits(reader);
  if (isValid && (take(reader, 'e') || take(reader, 'E'))) {
    if (!take(reader, '+'))
      take(reader, '-');
    isValid = takeDigits(reader);
  }
  if (!isValid)
    return failToFind(reader, reader->next == text ? @"a value" : @"a digit");
  NSNumber *integer =
      reader->next == endOfInteger ? integerOf(text + isNegative, endOfInteger, isNegative) : nil;
  if (integer)
    return [integer retain];
  char *terminated = strndup(text, reader->next - text);
  double value = strtod_l(terminated, NULL, HeraldJsonLocale());
  free(terminated);
  return isfinite(value) || !kIsStrict ? [[NSNumber numberWithDouble:value] retain]
                                       : fail(reader, @"a number that is too large");
}

static id readValue(Reader *reader, int depth);

static BOOL readKey(Reader *reader) {
  NSString *key = readString(reader, YES);
  if (!key)
    return NO;
  push(&reader->keys, key);
  skipSpace(reader);
  return take(reader, ':') || failToFind(reader, @"a colon");
}

// As on a Mac, a comma may follow the last item.
static id readContainer(Reader *reader, int depth, char closer) {
  if (depth > kDeepestNesting)
    return fail(reader, @"too many nested containers");
  size_t firstKey = reader->keys.count, firstValue = reader->values.count;
  ++reader->next;
  while (skipSpace(reader), !take(reader, closer)) {
    id value = closer == ']' || readKey(reader) ? readValue(reader, depth + 1) : nil;
    if (!value)
      return nil;
    push(&reader->values, value);
    if (skipSpace(reader) != closer && !take(reader, ',') && kIsStrict)
      return failToFind(reader, @"a comma");
  }

  BOOL isMutable = (reader->options & NSJSONReadingMutableContainers) != 0;
  id *values = reader->values.objects + firstValue, container;
  size_t count = reader->values.count - firstValue;
  if (closer == ']') {
    container = isMutable ? [NSMutableArray alloc] : [NSArray alloc];
    container = [container initWithObjects:values count:count];
  } else {
    container = isMutable ? [NSMutableDictionary alloc] : [NSDictionary alloc];
    container = [container initWithObjects:values
                                   forKeys:reader->keys.objects + firstKey
                                     count:count];
  }
  popTo(&reader->keys, firstKey);
  popTo(&reader->values, firstValue);
  return container;
}

static id readValue(Reader *reader, int depth) {
  char first = skipSpace(reader);
  if (first == '[' || first == '{')
    return readContainer(reader, depth, first == '[' ? ']' : '}');
  if (first == '"') {
    NSString *string = readString(reader, NO);
    return reader->options & NSJSONReadingMutableLeaves ? [[string autorelease] mutableCopy]
                                                        : string;
  }
  if (takeWord(reader, "null"))
    return [[NSNull null] retain];
  if (takeWord(reader, "true") || takeWord(reader, "false"))
    return [[NSNumber numberWithBool:first == 't'] retain];
  return readNumber(reader);
}

id HeraldReadJson(const char *utf8, size_t length, NSJSONReadingOptions options, NSString **fault) {
  Reader reader = {utf8, utf8, utf8 + length, options};
  takeWord(&reader, "\xef\xbb\xbf");
  id value = [readValue(&reader, 0) autorelease];
  skipSpace(&reader);
  if (value && reader.next != reader.end && kIsStrict)
    value = fail(&reader, @"text after its value");

  popTo(&reader.keys, 0);
  popTo(&reader.values, 0);
  free(reader.keys.objects);
  free(reader.values.objects);
  for (int index = 0; index < kRememberedKeys; ++index)
    [reader.remembered[index].key release];
  *fault = reader.fault;
  return value;
}

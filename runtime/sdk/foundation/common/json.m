// JSON keeps 64-bit integers, which Base read as doubles. Base also wrote text that is not JSON
// for an infinity or a foreign object, and overflowed the stack on deep nesting.
// EXTENDS: NSJSONSerialization.m
// REPLACES: parseNumber +[NSJSONSerialization isValidJSONObject:]
// WRAPS: parseValue writeObject
#import <Foundation/NSDecimalNumber.h>
#import <locale.h>
#import <math.h>

// As on a Mac.
enum { kDeepestNesting = 512 };

static __thread unsigned depth;

static BOOL takeOneOf(const char *characters, ParserState *state, NSMutableData *text) {
  unichar next = currentChar(state);
  if (!next || !isascii(next) || !strchr(characters, next))
    return NO;
  [text appendBytes:&(char){next} length:1];
  consumeChar(state);
  return YES;
}

static BOOL takeDigits(ParserState *state, NSMutableData *text) {
  NSUInteger before = text.length;
  while (takeOneOf("0123456789", state, text))
    continue;
  return text.length > before;
}

static NSNumber *newNumber(const char *text) {
  if (!strpbrk(text, ".eE") && strcmp(text, "-0") != 0) {
    errno = 0;
    long long value = strtoll(text, NULL, 10);
    if (!errno)
      return [[NSNumber alloc] initWithLongLong:value];
    errno = 0;
    unsigned long long large = strtoull(text, NULL, 10);
    if (!errno && *text != '-')
      return [[NSNumber alloc] initWithUnsignedLongLong:large];
  }
  // The program's locale may have a decimal comma.
  locale_t plain = newlocale(LC_ALL_MASK, "C", NULL), previous = uselocale(plain);
  double value = strtod(text, NULL);
  uselocale(previous);
  freelocale(plain);
  return [[NSNumber alloc] initWithDouble:value];
}

static NSNumber *parseNumber(ParserState *state) {
  NSMutableData *text = [[NSMutableData alloc] initWithCapacity:32];
  takeOneOf("-", state, text);
  BOOL isValid = takeDigits(state, text);
  if (isValid && takeOneOf(".", state, text))
    isValid = takeDigits(state, text);
  if (isValid && takeOneOf("eE", state, text)) {
    takeOneOf("+-", state, text);
    isValid = takeDigits(state, text);
  }
  [text increaseLengthBy:1];
  NSNumber *number = isValid ? newNumber(text.bytes) : nil;
  [text release];
  if (!number)
    parseError(state);
  return number;
}

static id parseValue(ParserState *state) {
  if (depth > kDeepestNesting) {
    parseError(state);
    return nil;
  }
  ++depth;
  @try {
    return base_parseValue(state);
  } @finally {
    --depth;
  }
}

static BOOL isWritable(id object, unsigned level) {
  if ([object isKindOfClass:NSNumberClass])
    return isfinite([object doubleValue]);
  BOOL isDictionary = [object isKindOfClass:NSDictionaryClass];
  if (!isDictionary && ![object isKindOfClass:NSArrayClass])
    return [object isKindOfClass:NSStringClass] || [object isKindOfClass:NSNullClass];
  if (level > kDeepestNesting)
    return NO;
  for (id item in object) {
    if (isDictionary && ![item isKindOfClass:NSStringClass])
      return NO;
    if (!isWritable(isDictionary ? [object objectForKey:item] : item, level + 1))
      return NO;
  }
  return YES;
}

// Nothing has been written when the object is the outermost.
static BOOL writeObject(id object, NSMutableString *output, NSInteger tabs) {
  if (output.length == 0 && !isWritable(object, 0))
    return NO;
  if (![object isKindOfClass:[NSDecimalNumber class]])
    return base_writeObject(object, output, tabs);
  [output appendString:[object descriptionWithLocale:nil]];
  return YES;
}

@implementation NSJSONSerialization (HeraldValidity)

+ (BOOL)isValidJSONObject:(id)object {
  return isWritable(object, 0);
}

@end

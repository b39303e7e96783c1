// Making and reading a CFString, which is an NSString.

#import "bridge.h"

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters,
                                         CFIndex length) {
  // Unlike -initWithCharacters:length:, this takes no first character for a byte order mark.
  return CFStringCreateWithBytes(allocator, (const UInt8 *)characters, length * sizeof *characters,
                                 kCFStringEncodingUTF16LE, false);
}

CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator, const UniChar *characters,
                                               CFIndex length, CFAllocatorRef deallocator) {
  return CFStringCreateWithBytesNoCopy(allocator, (const UInt8 *)characters,
                                       length * sizeof *characters, kCFStringEncodingUTF16LE, false,
                                       deallocator);
}

CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string) {
  return (CFStringRef)[(id)string copy];
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string,
                                        CFRange range) {
  return OWNED([(NSString *)string substringWithRange:rangeOf(range)]);
}

CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator, CFDictionaryRef options,
                                                 CFStringRef format, va_list arguments) {
  return (CFStringRef)POOLED([[NSString alloc] initWithFormat:(NSString *)format
                                                    arguments:arguments]);
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options,
                                     CFStringRef format, ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringRef string = CFStringCreateWithFormatAndArguments(allocator, options, format, arguments);
  va_end(arguments);
  return string;
}

CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings,
                                             CFStringRef separator) {
  return OWNED([(NSArray *)strings componentsJoinedByString:(NSString *)separator]);
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator, CFStringRef string,
                                                  CFStringRef separator) {
  return OWNED([(NSString *)string componentsSeparatedByString:(NSString *)separator]);
}

CFIndex CFStringGetLength(CFStringRef string) { return [(NSString *)string length]; }

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
  return [(NSString *)string characterAtIndex:index];
}

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
  [(NSString *)string getCharacters:buffer range:rangeOf(range)];
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string) { return NULL; }

SInt32 CFStringGetIntValue(CFStringRef string) { return POOLED([(NSString *)string intValue]); }

double CFStringGetDoubleValue(CFStringRef string) {
  return POOLED([(NSString *)string doubleValue]);
}

// The two sets of options have the same bits, but one says "literal" and the other "not literal".
static NSStringCompareOptions optionsOf(CFStringCompareFlags flags) {
  NSStringCompareOptions options = flags & ~(kCFCompareNonliteral | kCFCompareLocalized);
  return flags & (kCFCompareNonliteral | kCFCompareDiacriticInsensitive)
             ? options
             : options | NSLiteralSearch;
}

CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef string, CFStringRef other,
                                                       CFRange range, CFStringCompareFlags flags,
                                                       CFLocaleRef locale) {
  @autoreleasepool {
    id effective = locale || !(flags & kCFCompareLocalized) ? (id)locale : [NSLocale currentLocale];
    return (CFComparisonResult)[(NSString *)string compare:(NSString *)other
                                                   options:optionsOf(flags)
                                                     range:rangeOf(range)
                                                    locale:effective];
  }
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef string, CFStringRef other, CFRange range,
                                              CFStringCompareFlags flags) {
  return CFStringCompareWithOptionsAndLocale(string, other, range, flags, NULL);
}

CFComparisonResult CFStringCompare(CFStringRef string, CFStringRef other,
                                   CFStringCompareFlags flags) {
  return CFStringCompareWithOptions(string, other, CFRangeMake(0, CFStringGetLength(string)),
                                    flags);
}

static Boolean report(NSRange found, CFRange *result) {
  if (found.length > 0 && result)
    *result = fromRange(found);
  return found.length > 0;
}

Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef wanted, CFRange range,
                                CFStringCompareFlags flags, CFRange *result) {
  return report(POOLED([(NSString *)string rangeOfString:(NSString *)wanted
                                                 options:optionsOf(flags)
                                                   range:rangeOf(range)]),
                result);
}

Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set, CFRange range,
                                     CFStringCompareFlags flags, CFRange *result) {
  return report([(NSString *)string rangeOfCharacterFromSet:(NSCharacterSet *)set
                                                    options:optionsOf(flags)
                                                      range:rangeOf(range)],
                result);
}

CFRange CFStringFind(CFStringRef string, CFStringRef wanted, CFStringCompareFlags flags) {
  CFRange found = CFRangeMake(kCFNotFound, 0);
  CFStringFindWithOptions(string, wanted, CFRangeMake(0, CFStringGetLength(string)), flags, &found);
  return found;
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) {
  return CFStringFind(string, prefix, kCFCompareAnchored).length > 0;
}

Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) {
  return CFStringFind(string, suffix, kCFCompareAnchored | kCFCompareBackwards).length > 0;
}

CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index) {
  return fromRange([(NSString *)string rangeOfComposedCharacterSequenceAtIndex:index]);
}

void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start, CFIndex *end,
                           CFIndex *contentsEnd) {
  [(NSString *)string getLineStart:(NSUInteger *)start
                               end:(NSUInteger *)end
                       contentsEnd:(NSUInteger *)contentsEnd
                          forRange:rangeOf(range)];
}

CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef wanted,
                               CFStringRef replacement, CFRange range, CFStringCompareFlags flags) {
  return POOLED([(NSMutableString *)string replaceOccurrencesOfString:(NSString *)wanted
                                                           withString:(NSString *)replacement
                                                              options:optionsOf(flags)
                                                                range:rangeOf(range)]);
}

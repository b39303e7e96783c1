// Changing a CFMutableString, which is an NSMutableString.

#import "bridge.h"

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex maxLength) {
  return (CFMutableStringRef)[NSMutableString new];
}

CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex maxLength,
                                             CFStringRef string) {
  return (CFMutableStringRef)POOLED([(id)string mutableCopy]);
}

void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement) {
  IN_POOL([(NSMutableString *)string
      replaceCharactersInRange:rangeOf(range)
                    withString:replacement == string ? [[(id)string copy] autorelease]
                                                     : (NSString *)replacement]);
}

void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement) {
  CFStringReplace(string, CFRangeMake(0, CFStringGetLength(string)), replacement);
}

void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted) {
  CFStringReplace(string, CFRangeMake(index, 0), inserted);
}

void CFStringDelete(CFMutableStringRef string, CFRange range) {
  [(NSMutableString *)string deleteCharactersInRange:rangeOf(range)];
}

void CFStringAppend(CFMutableStringRef string, CFStringRef appended) {
  CFStringInsert(string, CFStringGetLength(string), appended);
}

static void appendAndRelease(CFMutableStringRef string, CFStringRef appended) {
  if (!appended)
    return;
  CFStringAppend(string, appended);
  CFRelease(appended);
}

void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters,
                              CFIndex length) {
  appendAndRelease(string, CFStringCreateWithCharacters(NULL, characters, length));
}

void CFStringAppendCString(CFMutableStringRef string, const char *text, CFStringEncoding encoding) {
  appendAndRelease(string, CFStringCreateWithCString(NULL, text, encoding));
}

void CFStringAppendFormatAndArguments(CFMutableStringRef string, CFDictionaryRef options,
                                      CFStringRef format, va_list arguments) {
  appendAndRelease(string, CFStringCreateWithFormatAndArguments(NULL, options, format, arguments));
}

void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format,
                          ...) {
  va_list arguments;
  va_start(arguments, format);
  CFStringAppendFormatAndArguments(string, options, format, arguments);
  va_end(arguments);
}

void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length,
                 CFIndex indexInPadding) {
  CFIndex excess = CFStringGetLength(string) - length;
  if (excess >= 0)
    CFStringDelete(string, CFRangeMake(length, excess));
  else
    IN_POOL(CFStringReplaceAll(
        string, (CFStringRef)[(NSString *)string stringByPaddingToLength:length
                                                              withString:(NSString *)padding
                                                         startingAtIndex:indexInPadding]));
}

void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed) {
  CFIndex length = CFStringGetLength(trimmed);
  while (CFStringHasPrefix(string, trimmed))
    CFStringDelete(string, CFRangeMake(0, length));
  while (CFStringHasSuffix(string, trimmed))
    CFStringDelete(string, CFRangeMake(CFStringGetLength(string) - length, length));
}

void CFStringTrimWhitespace(CFMutableStringRef string) {
  IN_POOL(CFStringReplaceAll(
      string,
      (CFStringRef)[(NSString *)string
          stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceAndNewlineCharacterSet]]));
}

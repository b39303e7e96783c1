// CFString, which is NSString.
#pragma once

#include <CoreFoundation/CFArray.h>
#include <CoreFoundation/CFCharacterSet.h>
#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFLocale.h>
#include <CoreFoundation/CFStringEncoding.h>
#include <stdarg.h>

CF_IMPLICIT_BRIDGING_ENABLED

#define CFSTR(text) ((CFStringRef)__builtin___CFStringMakeConstantString("" text ""))

typedef CF_OPTIONS(CFOptionFlags, CFStringCompareFlags) {
  kCFCompareCaseInsensitive = 1,
  kCFCompareBackwards = 4,
  kCFCompareAnchored = 8,
  kCFCompareNonliteral = 16,
  kCFCompareLocalized = 32,
  kCFCompareNumerically = 64,
  kCFCompareDiacriticInsensitive = 128,
  kCFCompareWidthInsensitive = 256,
  kCFCompareForcedOrdering = 512,
};

typedef CF_ENUM(CFIndex, CFStringNormalizationForm) {
  kCFStringNormalizationFormD,
  kCFStringNormalizationFormKD,
  kCFStringNormalizationFormC,
  kCFStringNormalizationFormKC,
};

CF_EXPORT CFTypeID CFStringGetTypeID(void);
CF_EXPORT CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator,
                                                   const UniChar *characters, CFIndex length);

// Copies the characters, and frees them at once.
CF_EXPORT CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator,
                                                         const UniChar *characters, CFIndex length,
                                                         CFAllocatorRef deallocator);

CF_EXPORT CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string);
CF_EXPORT CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string,
                                                  CFRange range);
CF_EXPORT CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator,
                                                           CFDictionaryRef options,
                                                           CFStringRef format, va_list arguments);
CF_EXPORT CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options,
                                               CFStringRef format, ...) CF_FORMAT_FUNCTION(3, 4);
CF_EXPORT CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings,
                                                       CFStringRef separator);
CF_EXPORT CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator,
                                                            CFStringRef string,
                                                            CFStringRef separator);
CF_EXPORT CFIndex CFStringGetLength(CFStringRef string);
CF_EXPORT UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index);
CF_EXPORT void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer);

// Returns NULL, as it may anywhere: a string does not lend out its characters.
CF_EXPORT const UniChar *CFStringGetCharactersPtr(CFStringRef string);

CF_EXPORT SInt32 CFStringGetIntValue(CFStringRef string);
CF_EXPORT double CFStringGetDoubleValue(CFStringRef string);
CF_EXPORT CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef string,
                                                                 CFStringRef other, CFRange range,
                                                                 CFStringCompareFlags flags,
                                                                 CFLocaleRef locale);
CF_EXPORT CFComparisonResult CFStringCompareWithOptions(CFStringRef string, CFStringRef other,
                                                        CFRange range, CFStringCompareFlags flags);
CF_EXPORT CFComparisonResult CFStringCompare(CFStringRef string, CFStringRef other,
                                             CFStringCompareFlags flags);
CF_EXPORT Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef wanted, CFRange range,
                                          CFStringCompareFlags flags, CFRange *result);
CF_EXPORT Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set,
                                               CFRange range, CFStringCompareFlags flags,
                                               CFRange *result);
CF_EXPORT CFRange CFStringFind(CFStringRef string, CFStringRef wanted, CFStringCompareFlags flags);
CF_EXPORT Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix);
CF_EXPORT Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix);
CF_EXPORT CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index);
CF_EXPORT void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start,
                                     CFIndex *end, CFIndex *contentsEnd);

// Returns the number of replacements.
CF_EXPORT CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef wanted,
                                         CFStringRef replacement, CFRange range,
                                         CFStringCompareFlags flags);

CF_EXPORT CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex maxLength);
CF_EXPORT CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex maxLength,
                                                       CFStringRef string);
CF_EXPORT void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement);
CF_EXPORT void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement);
CF_EXPORT void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted);
CF_EXPORT void CFStringDelete(CFMutableStringRef string, CFRange range);
CF_EXPORT void CFStringAppend(CFMutableStringRef string, CFStringRef appended);
CF_EXPORT void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters,
                                        CFIndex length);
CF_EXPORT void CFStringAppendCString(CFMutableStringRef string, const char *text,
                                     CFStringEncoding encoding);
CF_EXPORT void CFStringAppendFormatAndArguments(CFMutableStringRef string, CFDictionaryRef options,
                                                CFStringRef format, va_list arguments);
CF_EXPORT void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options,
                                    CFStringRef format, ...) CF_FORMAT_FUNCTION(3, 4);
CF_EXPORT void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length,
                           CFIndex indexInPadding);
CF_EXPORT void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed);
CF_EXPORT void CFStringTrimWhitespace(CFMutableStringRef string);

CF_EXPORT const CFStringRef kCFStringTransformStripCombiningMarks;
CF_EXPORT const CFStringRef kCFStringTransformStripDiacritics;
CF_EXPORT const CFStringRef kCFStringTransformToLatin;
CF_EXPORT const CFStringRef kCFStringTransformFullwidthHalfwidth;
CF_EXPORT const CFStringRef kCFStringTransformLatinKatakana;
CF_EXPORT const CFStringRef kCFStringTransformLatinHiragana;
CF_EXPORT const CFStringRef kCFStringTransformHiraganaKatakana;
CF_EXPORT const CFStringRef kCFStringTransformMandarinLatin;
CF_EXPORT const CFStringRef kCFStringTransformLatinHangul;
CF_EXPORT const CFStringRef kCFStringTransformLatinArabic;
CF_EXPORT const CFStringRef kCFStringTransformLatinHebrew;
CF_EXPORT const CFStringRef kCFStringTransformLatinThai;
CF_EXPORT const CFStringRef kCFStringTransformLatinCyrillic;
CF_EXPORT const CFStringRef kCFStringTransformLatinGreek;
CF_EXPORT const CFStringRef kCFStringTransformToXMLHex;
CF_EXPORT const CFStringRef kCFStringTransformToUnicodeName;

// Takes one of the constants above, or any ID of an ICU transliterator. A range is updated to
// that of the result; NULL means the whole string.
CF_EXPORT Boolean CFStringTransform(CFMutableStringRef string, CFRange *range,
                                    CFStringRef transform, Boolean reverse);

CF_EXPORT void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form);

// Removes the differences of case, accents and width that the flags say to ignore.
CF_EXPORT void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags,
                            CFLocaleRef locale);

// Reads a range of a string a few characters at a time.
typedef struct {
  UniChar buffer[64];
  CFStringRef theString;
  CFRange rangeToBuffer;
  CFIndex bufferedRangeStart;
  CFIndex bufferedRangeEnd;
} CFStringInlineBuffer;

CF_INLINE void CFStringInitInlineBuffer(CFStringRef string, CFStringInlineBuffer *reader,
                                        CFRange range) {
  reader->theString = string;
  reader->rangeToBuffer = range;
  reader->bufferedRangeStart = reader->bufferedRangeEnd = 0;
}

// The index counts from the start of the range. Outside that, the result is zero.
CF_INLINE UniChar CFStringGetCharacterFromInlineBuffer(CFStringInlineBuffer *reader,
                                                       CFIndex index) {
  const CFIndex capacity = sizeof reader->buffer / sizeof *reader->buffer;
  const CFIndex length = reader->rangeToBuffer.length;
  if (index < 0 || index >= length)
    return 0;
  if (index < reader->bufferedRangeStart || index >= reader->bufferedRangeEnd) {
    CFIndex start = index - index % capacity;
    CFIndex count = length - start < capacity ? length - start : capacity;
    CFStringGetCharacters(reader->theString,
                          CFRangeMake(reader->rangeToBuffer.location + start, count),
                          reader->buffer);
    reader->bufferedRangeStart = start;
    reader->bufferedRangeEnd = start + count;
  }
  return reader->buffer[index % capacity];
}

CF_INLINE Boolean CFStringIsSurrogateHighCharacter(UniChar unit) {
  return (unit & 0xfc00) == 0xd800;
}

CF_INLINE Boolean CFStringIsSurrogateLowCharacter(UniChar unit) {
  return (unit & 0xfc00) == 0xdc00;
}

CF_INLINE UTF32Char CFStringGetLongCharacterForSurrogatePair(UniChar high, UniChar low) {
  return 0x10000u + ((high & 0x3ffu) << 10 | (low & 0x3ffu));
}

// Stores one unit or two, and returns whether it was two.
CF_INLINE Boolean CFStringGetSurrogatePairForLongCharacter(UTF32Char character, UniChar *units) {
  Boolean isPair = character >= 0x10000 && character <= 0x10ffff;
  if (units)
    units[0] = (UniChar)(isPair ? 0xd800 | (character - 0x10000) >> 10 : character);
  if (units && isPair)
    units[1] = (UniChar)(0xdc00 | (character & 0x3ff));
  return isPair;
}

CF_IMPLICIT_BRIDGING_DISABLED

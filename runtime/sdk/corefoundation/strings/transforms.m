// Changes of case, normalization and transliteration.

#import "bridge.h"

// A transform's name is its ID in ICU.
STRING_CONSTANT(kCFStringTransformStripCombiningMarks, "NFD; [:M:] Remove; NFC");
STRING_CONSTANT(kCFStringTransformStripDiacritics, "NFD; [:Mn:] Remove; NFC");
STRING_CONSTANT(kCFStringTransformToLatin, "Any-Latin");
STRING_CONSTANT(kCFStringTransformFullwidthHalfwidth, "Fullwidth-Halfwidth");
STRING_CONSTANT(kCFStringTransformLatinKatakana, "Latin-Katakana");
STRING_CONSTANT(kCFStringTransformLatinHiragana, "Latin-Hiragana");
STRING_CONSTANT(kCFStringTransformHiraganaKatakana, "Hiragana-Katakana");
STRING_CONSTANT(kCFStringTransformMandarinLatin, "Han-Latin");
STRING_CONSTANT(kCFStringTransformLatinHangul, "Latin-Hangul");
STRING_CONSTANT(kCFStringTransformLatinArabic, "Latin-Arabic");
STRING_CONSTANT(kCFStringTransformLatinHebrew, "Latin-Hebrew");
STRING_CONSTANT(kCFStringTransformLatinThai, "Latin-Thai");
STRING_CONSTANT(kCFStringTransformLatinCyrillic, "Latin-Cyrillic");
STRING_CONSTANT(kCFStringTransformLatinGreek, "Latin-Greek");
STRING_CONSTANT(kCFStringTransformToXMLHex, "[^\\u0000-\\u007f]; Any-Hex/XML");
STRING_CONSTANT(kCFStringTransformToUnicodeName, "[^\\u0000-\\u007f]; Any-Name");

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform,
                          Boolean reverse) {
  CFRange whole = CFRangeMake(0, CFStringGetLength(string));
  range = range ?: &whole;
  @autoreleasepool {
    NSString *part = [(NSString *)string substringWithRange:rangeOf(*range)];
    NSString *result = [part stringByApplyingTransform:(NSString *)transform reverse:reverse];
    if (!result)
      return false;
    CFStringReplace(string, *range, (CFStringRef)result);
    range->length = [result length];
    return true;
  }
}

// Replaces the string by its answer to the message.
#define REPLACE_BY(...)                                                                            \
  IN_POOL(CFStringReplaceAll(string, (CFStringRef)[(NSString *)string __VA_ARGS__]))

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
  REPLACE_BY(lowercaseStringWithLocale : (NSLocale *)locale);
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
  REPLACE_BY(uppercaseStringWithLocale : (NSLocale *)locale);
}

void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) {
  REPLACE_BY(capitalizedStringWithLocale : (NSLocale *)locale);
}

void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags, CFLocaleRef locale) {
  REPLACE_BY(
      stringByFoldingWithOptions : (NSStringCompareOptions)flags locale : (NSLocale *)locale);
}

void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form) {
  BOOL isCompatible = form == kCFStringNormalizationFormKD || form == kCFStringNormalizationFormKC;
  if (form == kCFStringNormalizationFormC || form == kCFStringNormalizationFormKC)
    CFStringTransform(string, NULL, isCompatible ? CFSTR("NFKC") : CFSTR("NFC"), false);
  else
    CFStringTransform(string, NULL, isCompatible ? CFSTR("NFKD") : CFSTR("NFD"), false);
}

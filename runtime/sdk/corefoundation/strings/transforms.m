// Changes of case, normalization and transliteration, all by ICU.

#import "bridge.h"

#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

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

// The characters live as long as the pool.
static const UChar *charactersOf(CFStringRef string, CFRange range) {
  UChar *characters =
      [[NSMutableData dataWithLength:(range.length + 1) * sizeof(UChar)] mutableBytes];
  CFStringGetCharacters(string, range, characters);
  return characters;
}

static CFRange wholeOf(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

// Converts as ICU's functions do: it returns the result's length, and says if that did not fit.
typedef int32_t (^Conversion)(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                              UErrorCode *status);

// Replaces the range by its conversion, and updates its length.
static Boolean convert(CFMutableStringRef string, CFRange *range, Conversion conversion) {
  @autoreleasepool {
    const UChar *text = charactersOf(string, *range);
    for (CFIndex capacity = 2 * range->length + 16; capacity <= INT32_MAX; capacity *= 2) {
      UChar *result = [[NSMutableData dataWithLength:capacity * sizeof(UChar)] mutableBytes];
      UErrorCode status = U_ZERO_ERROR;
      int32_t length = conversion(result, (int32_t)capacity, text, (int32_t)range->length, &status);
      if (status == U_BUFFER_OVERFLOW_ERROR)
        continue;
      if (U_FAILURE(status))
        break;
      CFStringReplace(string, *range,
                      CFAutorelease(CFStringCreateWithCharacters(NULL, result, length)));
      range->length = length;
      return true;
    }
    return false;
  }
}

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform,
                          Boolean reverse) {
  CFRange whole = wholeOf(string);
  UErrorCode opening = U_ZERO_ERROR;
  UTransliterator *transliterator =
      POOLED(utrans_openU(charactersOf(transform, wholeOf(transform)), -1,
                          reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0, NULL, &opening));
  if (U_FAILURE(opening))
    return false;
  Boolean done = convert(
      string, range ?: &whole,
      ^(UChar *result, int32_t capacity, const UChar *text, int32_t length, UErrorCode *status) {
        u_memcpy(result, text, length);
        int32_t limit = length;
        utrans_transUChars(transliterator, result, &length, capacity, 0, &limit, status);
        return length;
      });
  utrans_close(transliterator);
  return done;
}

static void convertWhole(CFMutableStringRef string, Conversion conversion) {
  CFRange whole = wholeOf(string);
  convert(string, &whole, conversion);
}

static const char *nameOf(CFLocaleRef locale) {
  return locale ? [(NSString *)CFLocaleGetIdentifier(locale) UTF8String] : "";
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
  convertWhole(string, ^(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                         UErrorCode *status) {
    return u_strToLower(result, capacity, text, length, nameOf(locale), status);
  });
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
  convertWhole(string, ^(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                         UErrorCode *status) {
    return u_strToUpper(result, capacity, text, length, nameOf(locale), status);
  });
}

void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) {
  convertWhole(string, ^(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                         UErrorCode *status) {
    return u_strToTitle(result, capacity, text, length, NULL, nameOf(locale), status);
  });
}

void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form) {
  BOOL compatible = form == kCFStringNormalizationFormKD || form == kCFStringNormalizationFormKC;
  BOOL composed = form == kCFStringNormalizationFormC || form == kCFStringNormalizationFormKC;
  convertWhole(string, ^(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                         UErrorCode *status) {
    const UNormalizer2 *normalizer = unorm2_getInstance(
        NULL, compatible ? "nfkc" : "nfc", composed ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
    return unorm2_normalize(normalizer, text, length, result, capacity, status);
  });
}

void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags, CFLocaleRef locale) {
  if (flags & kCFCompareDiacriticInsensitive)
    CFStringTransform(string, NULL, kCFStringTransformStripDiacritics, false);
  if (flags & kCFCompareWidthInsensitive)
    CFStringTransform(string, NULL, CFSTR("[\\u3000\\uff00-\\uffef] NFKC"), false);
  if (!(flags & kCFCompareCaseInsensitive))
    return;
  if (locale)
    CFStringLowercase(string, locale);
  convertWhole(string, ^(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                         UErrorCode *status) {
    return u_strFoldCase(result, capacity, text, length, U_FOLD_CASE_DEFAULT, status);
  });
}

// Changes of case, transliteration and searches that follow a language's rules, all by ICU.
#import <Foundation/NSData.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#import <unicode/usearch.h>
#import <unicode/ustring.h>
#import <unicode/utrans.h>

NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek";
NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformHiraganaToKatakana = @"Hiragana-Katakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex = @"[^\\u0000-\\u007f]; Any-Hex/XML";
NSStringTransform const NSStringTransformToUnicodeName = @"[^\\u0000-\\u007f]; Any-Name";
NSStringTransform const NSStringTransformStripCombiningMarks = @"NFD; [:M:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics = @"NFD; [:Mn:] Remove; NFC";

// The characters end with a zero, and live as long as the pool.
static const UChar *charactersOf(NSString *string) {
  UChar *characters = [NSMutableData dataWithLength:(string.length + 1) * 2].mutableBytes;
  [string getCharacters:characters range:NSMakeRange(0, string.length)];
  return characters;
}

static const char *nameOf(NSLocale *locale) { return locale.localeIdentifier.UTF8String ?: ""; }

// Converts as ICU's functions do: it returns the result's length, and says if that did not fit.
typedef int32_t (^Conversion)(UChar *result, int32_t capacity, const UChar *text, int32_t length,
                              UErrorCode *status);

static NSString *converted(NSString *string, NS_NOESCAPE Conversion convert) {
  @autoreleasepool {
    const UChar *text = charactersOf(string);
    for (NSUInteger capacity = 2 * string.length + 16; capacity <= INT32_MAX; capacity *= 2) {
      UChar *result = [NSMutableData dataWithLength:capacity * sizeof(UChar)].mutableBytes;
      UErrorCode status = U_ZERO_ERROR;
      int32_t length = convert(result, (int32_t)capacity, text, (int32_t)string.length, &status);
      if (status != U_BUFFER_OVERFLOW_ERROR)
        return U_SUCCESS(status) ? [NSString stringWithCharacters:result length:length] : nil;
    }
    return nil;
  }
}

static UCollator *openCollator(UCollationStrength strength, UErrorCode *status) {
  UCollator *collator = ucol_open(nameOf(NSLocale.currentLocale), status);
  // The POSIX locale would compare bare code points.
  if (strstr(ucol_getLocaleByType(collator, ULOC_ACTUAL_LOCALE, status) ?: "", "POSIX")) {
    ucol_close(collator);
    collator = ucol_open("", status);
  }
  ucol_setAttribute(collator, UCOL_STRENGTH, strength, status);
  return collator;
}

static NSRange search(NSString *text, NSString *part, UCollationStrength strength) {
  @autoreleasepool {
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = openCollator(strength, &status);
    UStringSearch *finder =
        usearch_openFromCollator(charactersOf(part), (int32_t)part.length, charactersOf(text),
                                 (int32_t)text.length, collator, NULL, &status);
    int32_t start = usearch_first(finder, &status);
    NSRange found = {NSNotFound, 0};
    if (U_SUCCESS(status) && start != USEARCH_DONE)
      found = NSMakeRange(start, usearch_getMatchedLength(finder));
    usearch_close(finder);
    ucol_close(collator);
    return found;
  }
}

@implementation NSString (HeraldUnicode)

- (NSString *)localizedUppercaseString {
  return [self uppercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedLowercaseString {
  return [self lowercaseStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)localizedCapitalizedString {
  return [self capitalizedStringWithLocale:NSLocale.currentLocale];
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
  return converted(self,
                   ^(UChar *to, int32_t room, const UChar *from, int32_t size, UErrorCode *e) {
                     return u_strToUpper(to, room, from, size, nameOf(locale), e);
                   });
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
  return converted(self,
                   ^(UChar *to, int32_t room, const UChar *from, int32_t size, UErrorCode *e) {
                     return u_strToLower(to, room, from, size, nameOf(locale), e);
                   });
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
  return converted(self,
                   ^(UChar *to, int32_t room, const UChar *from, int32_t size, UErrorCode *e) {
                     return u_strToTitle(to, room, from, size, NULL, nameOf(locale), e);
                   });
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
  NSString *text = [self copy];
  if (options & NSCaseInsensitiveSearch)
    text = converted([text lowercaseStringWithLocale:locale],
                     ^(UChar *to, int32_t room, const UChar *from, int32_t size, UErrorCode *e) {
                       return u_strFoldCase(to, room, from, size, U_FOLD_CASE_DEFAULT, e);
                     });
  if (options & NSDiacriticInsensitiveSearch)
    text = [text stringByApplyingTransform:NSStringTransformStripDiacritics reverse:NO];
  if (options & NSWidthInsensitiveSearch)
    text = [text stringByApplyingTransform:@"[\\u3000\\uff00-\\uffef] NFKC" reverse:NO];
  return text;
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse {
  UErrorCode status = U_ZERO_ERROR;
  UTransliterator *transliterator =
      utrans_openU(charactersOf(transform), -1, reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0,
                   NULL, &status);
  if (U_FAILURE(status))
    return nil;
  NSString *result =
      converted(self, ^(UChar *to, int32_t room, const UChar *from, int32_t size, UErrorCode *e) {
        u_memcpy(to, from, size);
        int32_t limit = size;
        utrans_transUChars(transliterator, to, &size, room, 0, &limit, e);
        return size;
      });
  utrans_close(transliterator);
  return result;
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)other {
  @autoreleasepool {
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = openCollator(UCOL_IDENTICAL, &status);
    ucol_setAttribute(collator, UCOL_NUMERIC_COLLATION, UCOL_ON, &status);
    UCollationResult order = ucol_strcoll(collator, charactersOf(self), (int32_t)self.length,
                                          charactersOf(other), (int32_t)other.length);
    ucol_close(collator);
    return (NSComparisonResult)order;
  }
}

- (NSRange)localizedStandardRangeOfString:(NSString *)part {
  return search(self, part, UCOL_PRIMARY);
}

- (BOOL)localizedStandardContainsString:(NSString *)part {
  return search(self, part, UCOL_PRIMARY).location != NSNotFound;
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)part {
  return search(self, part, UCOL_SECONDARY).location != NSNotFound;
}

@end

@implementation NSMutableString (HeraldUnicode)

- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updated {
  NSString *result = [[self substringWithRange:range] stringByApplyingTransform:transform
                                                                        reverse:reverse];
  if (result)
    [self replaceCharactersInRange:range withString:result];
  if (result && updated)
    *updated = NSMakeRange(range.location, result.length);
  return result != nil;
}

@end

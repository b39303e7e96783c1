// Strings, scanners and regular expressions.

// EXTENDS: NSString.h
@class NSLocale;

/// A transform's name is the ID of a transliterator in ICU.
typedef NSString *NSStringTransform;
FOUNDATION_EXPORT NSStringTransform const NSStringTransformLatinToKatakana,
    NSStringTransformLatinToHiragana, NSStringTransformLatinToHangul,
    NSStringTransformLatinToArabic, NSStringTransformLatinToHebrew, NSStringTransformLatinToThai,
    NSStringTransformLatinToCyrillic, NSStringTransformLatinToGreek, NSStringTransformToLatin,
    NSStringTransformMandarinToLatin, NSStringTransformHiraganaToKatakana,
    NSStringTransformFullwidthToHalfwidth, NSStringTransformToXMLHex,
    NSStringTransformToUnicodeName, NSStringTransformStripCombiningMarks,
    NSStringTransformStripDiacritics;

typedef NSString *NSStringEncodingDetectionOptionsKey;
FOUNDATION_EXPORT NSStringEncodingDetectionOptionsKey const
    NSStringEncodingDetectionSuggestedEncodingsKey,
    NSStringEncodingDetectionDisallowedEncodingsKey,
    NSStringEncodingDetectionUseOnlySuggestedEncodingsKey, NSStringEncodingDetectionAllowLossyKey,
    NSStringEncodingDetectionFromWindowsKey, NSStringEncodingDetectionLikelyLanguageKey,
    NSStringEncodingDetectionLossySubstitutionKey;

@interface NSString ()
+ (instancetype)localizedStringWithFormat:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);
- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ... NS_FORMAT_FUNCTION(1, 3);
- (instancetype)initWithFormat:(NSString *)format
                        locale:(id)locale
                     arguments:(va_list)arguments NS_FORMAT_FUNCTION(1, 0);
- (NSArray<NSString *> *)pathComponents;
- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths;
@end

@interface NSString (HeraldUnicode)
@property(readonly) NSString *localizedUppercaseString;
@property(readonly) NSString *localizedLowercaseString;
@property(readonly) NSString *localizedCapitalizedString;
- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale;
- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale;
- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale;
- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse;
- (NSComparisonResult)localizedStandardCompare:(NSString *)other;
- (NSRange)localizedStandardRangeOfString:(NSString *)part;
- (BOOL)localizedStandardContainsString:(NSString *)part;
- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)part;
@end

@interface NSString (HeraldEncodings)
- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining;
/// Tries the suggested encodings, then UTF-8, then ICU's guesses. It never loses a character.
+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary<NSString *, id> *)options
                          convertedString:(NSString **)string
                      usedLossyConversion:(BOOL *)isLossy;
@end

// EXTENDS: NSScanner.h
@interface NSScanner ()
@property(retain) id locale;
@end

@interface NSScanner (HeraldNumbers)
- (BOOL)scanUnsignedLongLong:(unsigned long long *)result;
- (BOOL)scanHexDouble:(double *)result;
- (BOOL)scanHexFloat:(float *)result;
- (BOOL)scanDecimal:(NSDecimal *)result;
@end

// EXTENDS: NSRegularExpression.h
@interface NSRegularExpression ()
- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string
                                             options:(NSMatchingOptions)options
                                               range:(NSRange)range;
@end

@interface NSRegularExpression (HeraldTemplates)
+ (NSString *)escapedTemplateForString:(NSString *)string;
@end

// EXTENDS: NSTextCheckingResult.h
@interface NSTextCheckingResult (HeraldNamedGroups)
- (NSRange)rangeWithName:(NSString *)name;
@end

// EXTENDS: NSAttributedString.h
typedef NS_OPTIONS(NSUInteger, NSAttributedStringEnumerationOptions) {
  NSAttributedStringEnumerationReverse = 1 << 1,
  NSAttributedStringEnumerationLongestEffectiveRangeNotRequired = 1 << 20,
};

@interface NSAttributedString (HeraldEnumeration)
- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary<NSString *, id> *, NSRange,
                                                        BOOL *))block;
- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block;
@end

// EXTENDS: NSString.h
@interface NSString (HeraldParts)
- (void)enumerateSubstringsInRange:(NSRange)range
                           options:(NSStringEnumerationOptions)options
                        usingBlock:(void (^)(NSString *, NSRange, NSRange, BOOL *))block;
@end

@interface NSMutableString (HeraldUnicode)
- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updated;
@end

// A string's bytes, a part at a time, and a guess at the encoding of some data.
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#import <unicode/ucsdet.h>
#import <unicode/utf16.h>

NSString *const NSStringEncodingDetectionSuggestedEncodingsKey = @"SuggestedEncodings";
NSString *const NSStringEncodingDetectionDisallowedEncodingsKey = @"DisallowedEncodings";
NSString *const NSStringEncodingDetectionUseOnlySuggestedEncodingsKey = @"UseOnlySuggested";
NSString *const NSStringEncodingDetectionAllowLossyKey = @"AllowLossy";
NSString *const NSStringEncodingDetectionFromWindowsKey = @"FromWindows";
NSString *const NSStringEncodingDetectionLikelyLanguageKey = @"LikelyLanguage";
NSString *const NSStringEncodingDetectionLossySubstitutionKey = @"LossySubstitution";

// Both of Herald's CPUs are little-endian.
static NSStringEncoding withByteOrder(NSStringEncoding encoding) {
  if (encoding == NSUTF16StringEncoding)
    return NSUTF16LittleEndianStringEncoding;
  return encoding == NSUTF32StringEncoding ? NSUTF32LittleEndianStringEncoding : encoding;
}

// Shortens the length if it would split a surrogate pair.
static NSUInteger wholeCharacters(NSString *text, NSUInteger length) {
  return length && U16_IS_LEAD([text characterAtIndex:length - 1]) ? length - 1 : length;
}

static NSArray<NSNumber *> *guessedEncodings(NSData *data) {
  NSDictionary<NSString *, NSNumber *> *known = @{
    @"UTF-16BE" : @(NSUTF16StringEncoding),
    @"UTF-16LE" : @(NSUTF16StringEncoding),
    @"Shift_JIS" : @(NSShiftJISStringEncoding),
    @"EUC-JP" : @(NSJapaneseEUCStringEncoding),
    @"ISO-2022-JP" : @(NSISO2022JPStringEncoding),
    @"GB18030" : @(NSGB_18030_2000StringEncoding),
    @"Big5" : @(NSBig5StringEncoding),
    @"EUC-KR" : @(NSEUCKoreanStringEncoding),
    @"KOI8-R" : @(NSKOI8RStringEncoding),
    @"ISO-8859-1" : @(NSISOLatin1StringEncoding),
    @"ISO-8859-2" : @(NSISOLatin2StringEncoding),
    @"windows-1250" : @(NSWindowsCP1250StringEncoding),
    @"windows-1251" : @(NSWindowsCP1251StringEncoding),
    @"windows-1252" : @(NSWindowsCP1252StringEncoding),
    @"windows-1253" : @(NSWindowsCP1253StringEncoding),
    @"windows-1254" : @(NSWindowsCP1254StringEncoding),
  };
  NSMutableArray<NSNumber *> *encodings = [NSMutableArray array];
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open(&status);
  ucsdet_setText(detector, data.bytes, (int32_t)MIN(data.length, INT32_MAX), &status);
  int32_t count = 0;
  const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
  // A lower confidence is what ICU gives to any bytes that are merely valid.
  for (int32_t i = 0; i < count && ucsdet_getConfidence(matches[i], &status) > 10; ++i)
    [encodings addObject:known[@(ucsdet_getName(matches[i], &status))] ?: @(GSUndefinedEncoding)];
  ucsdet_close(detector);
  return encodings;
}

@implementation NSString (HeraldEncodings)

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
  if (!buffer && !capacity)
    capacity = NSUIntegerMax;
  // No character takes less than a byte, so a small buffer needs only the start of a long text.
  NSUInteger most = MIN(range.length, MIN(capacity, NSIntegerMax) * 2);
  NSString *text = [self substringWithRange:NSMakeRange(range.location, most)];
  BOOL hasMark = encoding != withByteOrder(encoding) &&
                 options & NSStringEncodingConversionExternalRepresentation;
  NSData * (^encode)(NSUInteger) = ^(NSUInteger length) {
    NSMutableData *data = [NSMutableData data];
    if (hasMark)
      [data appendBytes:"\xff\xfe\0" length:encoding == NSUTF16StringEncoding ? 2 : 4];
    NSData *bytes = [[text substringToIndex:wholeCharacters(text, length)]
           dataUsingEncoding:withByteOrder(encoding)
        allowLossyConversion:options & NSStringEncodingConversionAllowLossy];
    [data appendData:bytes];
    return bytes && data.length <= capacity ? data : nil;
  };

  // This bisects for the longest start of the text that can be encoded and fits.
  NSData *best = nil;
  NSUInteger good = 0;
  for (NSUInteger bad = most + 1, length = most; length > good; length = good + (bad - good) / 2) {
    NSData *data = encode(length);
    best = data ?: best;
    *(data ? &good : &bad) = length;
  }
  good = wholeCharacters(text, good);
  if (buffer && good)
    memcpy(buffer, best.bytes, best.length);
  if (used)
    *used = good ? best.length : 0;
  if (remaining)
    *remaining = NSMakeRange(range.location + good, range.length - good);
  return good > 0 || range.length == 0;
}

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary<NSString *, id> *)options
                          convertedString:(NSString **)string
                      usedLossyConversion:(BOOL *)isLossy {
  NSMutableArray<NSNumber *> *encodings =
      [NSMutableArray arrayWithArray:options[NSStringEncodingDetectionSuggestedEncodingsKey]];
  if (![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] boolValue]) {
    [encodings addObject:@(NSUTF8StringEncoding)];
    [encodings addObjectsFromArray:guessedEncodings(data)];
    [encodings
        addObjectsFromArray:@[ @(NSWindowsCP1252StringEncoding), @(NSISOLatin1StringEncoding) ]];
  }
  [encodings removeObjectsInArray:options[NSStringEncodingDetectionDisallowedEncodingsKey]];
  [encodings removeObject:@(GSUndefinedEncoding)];
  if (isLossy)
    *isLossy = NO;
  for (NSNumber *encoding in encodings) {
    NSString *text = [[NSString alloc] initWithData:data encoding:encoding.unsignedIntValue];
    if (string)
      *string = text;
    if (text)
      return encoding.unsignedIntValue;
  }
  return 0;
}

@end

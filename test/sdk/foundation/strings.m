// Strings change case, compare and encode by Unicode's rules, and scanners read every kind of number.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

static void getBytes(NSString *text, NSStringEncoding encoding, NSUInteger room,
                     NSUInteger options) {
  char bytes[32];
  NSUInteger used;
  NSRange rest;
  BOOL isDone = [text getBytes:bytes
                     maxLength:room
                    usedLength:&used
                      encoding:encoding
                       options:options
                         range:NSMakeRange(0, text.length)
                remainingRange:&rest];
  printf("%d rest %lu+%lu:", isDone, rest.location, rest.length);
  for (NSUInteger i = 0; i < used; ++i)
    printf(" %02hhx", bytes[i]);
  puts("");
}

static void showParts(NSString *text, NSStringEnumerationOptions options) {
  NSMutableArray *parts = [NSMutableArray array];
  [text
      enumerateSubstringsInRange:NSMakeRange(1, text.length - 1)
                         options:options
                      usingBlock:^(NSString *part, NSRange range, NSRange whole, BOOL *stop) {
                        [parts addObject:[NSString stringWithFormat:@"%@@%lu+%lu", part,
                                                                    range.location, whole.length]];
                      }];
  print(@"%@", joined(parts));
}

int main(void) {
  @autoreleasepool {
    showParts(@"x It's on, 42!", NSStringEnumerationByWords); // CHECK: It's@2+6 on@7+4 42@11+3
    showParts(@"xa\r\n\nb", NSStringEnumerationByLines); // CHECK: a@1+3 @4+1 b@5+1
    showParts(@"xa😀b",
              NSStringEnumerationByComposedCharacterSequences | NSStringEnumerationReverse);
    // CHECK: b@4+1 😀@2+2 a@1+1
    NSMutableString *mixed = [@"é é" mutableCopy];
    [mixed applyTransform:NSStringTransformToXMLHex
                  reverse:NO
                    range:NSMakeRange(2, 1)
             updatedRange:NULL];
    print(@"%@", mixed); // CHECK: é &#xE9;

    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr_TR"];
    print(@"%@ %@ %@", [@"istanbul" uppercaseStringWithLocale:turkish],
          [@"ISPARTA" lowercaseStringWithLocale:turkish],
          [@"izmir ili" capitalizedStringWithLocale:turkish]);
    // CHECK: İSTANBUL ısparta İzmir İli
    print(@"%@ %@ %@", @"straße".localizedUppercaseString, @"ÉA".localizedLowercaseString,
          @"éa".localizedCapitalizedString);
    // CHECK: STRASSE éa Éa
    NSStringCompareOptions all =
        NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch;
    print(@"%@", [@"Crème ＢＲÛLÉE" stringByFoldingWithOptions:all
                                                        locale:nil]); // CHECK: creme brulee
    print(@"%@ %@",
          [@"Москва" stringByApplyingTransform:NSStringTransformLatinToCyrillic reverse:YES],
          [@"a" stringByApplyingTransform:@"No-Such" reverse:NO]);
    // CHECK: Moskva (null)
    print(@"%@", joined([@[ @"File 10", @"file 9", @"éa", @"File 2" ]
                     sortedArrayUsingSelector:@selector(localizedStandardCompare:)]));
    // CHECK: éa File 2 file 9 File 10
    NSRange found = [@"Un CAFÉ noir" localizedStandardRangeOfString:@"cafe"];
    print(@"%lu %lu %d %d %d %d", found.location, found.length,
          [@"CAFÉ" localizedStandardContainsString:@"fe"],
          [@"CAFÉ" localizedCaseInsensitiveContainsString:@"fé"],
          [@"CAFÉ" localizedCaseInsensitiveContainsString:@"fe"],
          [@"" localizedStandardContainsString:@""]);
    // CHECK: 3 4 1 1 0 0

    getBytes(@"aé😀", NSUTF8StringEncoding, 32, 0); // CHECK: 1 rest 4+0: 61 c3 a9 f0 9f 98 80
    getBytes(@"aé😀", NSUTF8StringEncoding, 6, 0); // CHECK: 1 rest 2+2: 61 c3 a9
    getBytes(@"aé", NSASCIIStringEncoding, 32, 0); // CHECK: 1 rest 1+1: 61
    getBytes(@"é", NSASCIIStringEncoding, 32, 0); // CHECK: 0 rest 0+1:
    getBytes(@"a", NSUTF16StringEncoding, 32, 0); // CHECK: 1 rest 1+0: 61 00
    getBytes(@"a", NSUTF16StringEncoding, 32, NSStringEncodingConversionExternalRepresentation);
    // CHECK: 1 rest 1+0: ff fe 61 00

    NSString *text = @"こんにちは、世界。これは日本語の文章です。", *guessed;
    NSStringEncoding encoding =
        [NSString stringEncodingForData:[text dataUsingEncoding:NSShiftJISStringEncoding]
                        encodingOptions:nil
                        convertedString:&guessed
                    usedLossyConversion:NULL];
    print(@"%d %d", encoding == NSShiftJISStringEncoding, [guessed isEqual:text]); // CHECK: 1 1

    NSScanner *scanner = [NSScanner scannerWithString:@" 18446744073709551615 0x1.8p1 -0X.p 12.50"];
    unsigned long long large;
    float hex;
    NSDecimal decimal;
    [scanner scanUnsignedLongLong:&large];
    [scanner scanHexFloat:&hex];
    print(@"%llu %g %d", large, hex,
          [scanner scanHexDouble:NULL]); // CHECK: 18446744073709551615 3 0
    [scanner scanUpToString:@"12" intoString:NULL];
    [scanner scanDecimal:&decimal];
    print(@"%@ %d", NSDecimalString(&decimal, nil), scanner.atEnd); // CHECK: 12.5 1

    NSRegularExpression *date =
        [NSRegularExpression regularExpressionWithPattern:@"(?<year>\\d+)-(?<month>\\d+)"
                                                  options:0
                                                    error:NULL];
    NSRange whole = NSMakeRange(0, 7);
    print(@"%lu %@",
          [[date matchesInString:@"2024-05" options:0 range:whole][0] rangeWithName:@"month"]
              .location,
          [date stringByReplacingMatchesInString:@"2024-05"
                                         options:0
                                           range:whole
                                    withTemplate:[NSRegularExpression
                                                     escapedTemplateForString:@"$1\\"]]);
    // CHECK: 5 $1\{{$}}

    NSMutableAttributedString *rich = [[NSMutableAttributedString alloc] initWithString:@"abcdef"];
    [rich addAttribute:@"bold" value:@1 range:NSMakeRange(2, 2)];
    [rich enumerateAttribute:@"bold"
                     inRange:NSMakeRange(1, 5)
                     options:0
                  usingBlock:^(id value, NSRange run, BOOL *stop) {
                    print(@"%@ %@", [rich.string substringWithRange:run], value);
                    if (value)
                      [rich replaceCharactersInRange:run withString:@"CCDD"];
                  }];
    // CHECK: b (null)
    // CHECK: cd 1
    // CHECK: ef (null)
    [rich enumerateAttributesInRange:NSMakeRange(0, 8)
                             options:NSAttributedStringEnumerationReverse
                          usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
                            print(@"%lu %lu", run.location, attributes.count);
                            *stop = attributes.count > 0;
                          }];
    // CHECK: 6 0
    // CHECK: 2 1
  }
}

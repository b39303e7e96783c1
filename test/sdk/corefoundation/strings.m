// Strings: their encodings, searches, changes, transforms and words.
// RUN: %build_with_foundation && %run %t | %check
// CHECK: all held

#import "expect.h"
#import <Foundation/Foundation.h>

static CFRange whole(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

static void names(void) {
  EXPECT(CFStringConvertIANACharSetNameToEncoding(CFSTR("UTF8")) == kCFStringEncodingUTF8);
  EXPECT(CFStringConvertIANACharSetNameToEncoding(CFSTR("latin1")) == kCFStringEncodingISOLatin1);
  EXPECT(CFStringConvertIANACharSetNameToEncoding(CFSTR("nonesuch")) == kCFStringEncodingInvalidId);
  EXPECT(CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingGB_18030_2000) == 0x80000632);
  EXPECT(CFStringConvertNSStringEncodingToEncoding(NSUTF16BigEndianStringEncoding) ==
         kCFStringEncodingUTF16BE);
  EXPECT(CFStringConvertWindowsCodepageToEncoding(1252) == kCFStringEncodingWindowsLatin1);

  // Every encoding that has a name converts.
  int named = 0;
  for (CFStringEncoding encoding = 0; encoding < 0x1000; ++encoding) {
    CFStringRef name = CFStringConvertEncodingToIANACharSetName(encoding);
    if (!name)
      continue;
    ++named;
    EXPECT(CFStringConvertIANACharSetNameToEncoding(name) == encoding);
    CFDataRef data = CFStringCreateExternalRepresentation(NULL, CFSTR("text"), encoding, 0);
    EXPECT_CREATED(CFStringCreateFromExternalRepresentation(NULL, data, encoding), @"text");
  }
  EXPECT(named > 40);
  int listed = 0;
  for (const CFStringEncoding *each = CFStringGetListOfAvailableEncodings();
       *each != kCFStringEncodingInvalidId; ++each)
    listed += *each < 0x1000 && CFStringGetNameOfEncoding(*each);
  EXPECT(listed == named);
  EXPECT(CFStringIsEncodingAvailable(kCFStringEncodingMacCyrillic));
  EXPECT(!CFStringIsEncodingAvailable(kCFStringEncodingHZ_GB_2312));
}

static void bytes(void) {
  CFStringRef text = CFSTR("aé😀z");
  UInt8 buffer[16];
  CFIndex used;
  EXPECT(CFStringGetBytes(text, whole(text), kCFStringEncodingUTF8, 0, false, NULL, 0, &used) ==
             5 &&
         used == 8);
  EXPECT(CFStringGetBytes(text, whole(text), kCFStringEncodingUTF8, 0, false, buffer, 6, &used) ==
             2 &&
         used == 3);
  EXPECT(CFStringGetBytes(text, whole(text), kCFStringEncodingISOLatin1, 0, false, buffer, 16,
                          &used) == 2);
  EXPECT(CFStringGetBytes(text, whole(text), kCFStringEncodingASCII, '?', false, buffer, 16,
                          &used) == 5);
  EXPECT(used == 4 && !memcmp(buffer, "a??z", 4));
  CFStringGetBytes(text, CFRangeMake(0, 1), kCFStringEncodingUTF16, 0, true, buffer, 16, &used);
  EXPECT(used == 4 && !memcmp(buffer,
                              "\xff\xfe"
                              "a",
                              4));
  EXPECT(!CFStringGetCString(text, (char *)buffer, 8, kCFStringEncodingUTF8));
  EXPECT(CFStringGetCString(text, (char *)buffer, 9, kCFStringEncodingUTF8) &&
         !strcmp((char *)buffer, "aé😀z"));
  EXPECT(!CFStringGetCharactersPtr(text));
  EXPECT(!CFStringGetCStringPtr(text, kCFStringEncodingUTF8));
  EXPECT(!strcmp(CFStringGetCStringPtr(CFSTR("ab"), kCFStringEncodingUTF8), "ab"));

  EXPECT(!CFStringCreateWithCString(NULL, "\xff", kCFStringEncodingUTF8));
  EXPECT_CREATED(CFStringCreateWithCString(NULL, "\xd6\xd0", kCFStringEncodingGB_18030_2000),
                 @"中");
  EXPECT_CREATED(CFStringCreateWithCString(NULL, "\x81", kCFStringEncodingDOSLatinUS), @"ü");
  EXPECT_CREATED(
      CFStringCreateWithBytes(NULL, (const UInt8 *)"\0a", 2, kCFStringEncodingUTF16, true), @"a");

  // One unit at a time, as a parser does.
  CFStringRef longer = (__bridge_retained CFStringRef)[@"" stringByPaddingToLength:150
                                                                        withString:@"aé😀\ufeff"
                                                                   startingAtIndex:0];
  CFStringInlineBuffer reader;
  CFStringInitInlineBuffer(longer, &reader, whole(longer));
  CFMutableStringRef copy = CFStringCreateMutable(NULL, 0);
  UniChar unit;
  for (CFIndex index = 0; (unit = CFStringGetCharacterFromInlineBuffer(&reader, index)); ++index)
    CFStringAppendCharacters(copy, &unit, 1);
  EXPECT_CREATED(copy, longer);
  UniChar pair[2];
  EXPECT(CFStringGetSurrogatePairForLongCharacter(0x1f600, pair) && pair[0] == 0xd83d);
  EXPECT(CFStringGetLongCharacterForSurrogatePair(pair[0], pair[1]) == 0x1f600);
}

static void searches(void) {
  EXPECT(CFStringCompare(CFSTR("a10"), CFSTR("A9"),
                         kCFCompareCaseInsensitive | kCFCompareNumerically) > 0);
  EXPECT(CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), 0) != 0);
  EXPECT(CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), kCFCompareNonliteral) == 0);
  EXPECT(CFStringCompare(CFSTR("é"), CFSTR("e"), kCFCompareDiacriticInsensitive) == 0);
  EXPECT(CFStringCompare(CFSTR("é"), CFSTR("E"), kCFCompareDiacriticInsensitive) != 0);
  EXPECT([[@"Ａé" mutableCopy]
             compare:@"Ae"
             options:NSWidthInsensitiveSearch | NSDiacriticInsensitiveSearch] == 0);
  CFRange accented = CFStringFind(CFSTR("a\u0301 cafe\u0301!"), CFSTR("CÀFE"),
                                  kCFCompareDiacriticInsensitive | kCFCompareCaseInsensitive);
  EXPECT(accented.location == 3 && accented.length == 5);
  EXPECT(CFStringFind(CFSTR("abab"), CFSTR("ab"), kCFCompareBackwards).location == 2);
  EXPECT(CFStringFind(CFSTR("abab"), CFSTR("c"), 0).location == kCFNotFound);
  EXPECT(CFStringHasSuffix(CFSTR("abc"), CFSTR("bc")) &&
         !CFStringHasPrefix(CFSTR("abc"), CFSTR("bc")));
  CFMutableCharacterSetRef set = CFCharacterSetCreateMutableCopy(
      NULL, CFCharacterSetGetPredefined(kCFCharacterSetDecimalDigit));
  CFCharacterSetAddCharactersInString(set, CFSTR("x"));
  CFCharacterSetInvert(set);
  CFRange found;
  EXPECT(CFStringFindCharacterFromSet(CFSTR("1x2y"), set, CFRangeMake(0, 4), 0, &found) &&
         found.location == 3);
}

#define EXPECT_CHANGE(before, change, after)                                                       \
  do {                                                                                             \
    CFMutableStringRef s = CFStringCreateMutableCopy(NULL, 0, CFSTR(before));                      \
    change;                                                                                        \
    EXPECT_CREATED(s, @after);                                                                     \
  } while (0)

static void changes(void) {
  EXPECT_CHANGE("ab", CFStringAppend(s, s), "abab");
  EXPECT_CHANGE(" a b\n", CFStringTrimWhitespace(s), "a b");
  EXPECT_CHANGE("--a-b-", CFStringTrim(s, CFSTR("-")), "a-b");
  EXPECT_CHANGE("a", CFStringPad(s, CFSTR("xy"), 4, 1), "ayxy");
  EXPECT_CHANGE(
      "aXa",
      CFStringFindAndReplace(s, CFSTR("A"), CFSTR("bb"), whole(s), kCFCompareCaseInsensitive),
      "bbXbb");
  EXPECT_CHANGE("straße", CFStringUppercase(s, NULL), "STRASSE");
  EXPECT_CHANGE("I", CFStringLowercase(s, CFLocaleCreate(NULL, CFSTR("tr"))), "ı");
  EXPECT_CHANGE("aB cd", CFStringCapitalize(s, NULL), "Ab Cd");
  EXPECT_CHANGE("ÉＡ",
                CFStringFold(s,
                             kCFCompareCaseInsensitive | kCFCompareDiacriticInsensitive |
                                 kCFCompareWidthInsensitive,
                             NULL),
                "ea");
  EXPECT_CHANGE("ﬁé", CFStringNormalize(s, kCFStringNormalizationFormKD), "fie\u0301");
  EXPECT_CHANGE("中文", CFStringTransform(s, NULL, kCFStringTransformMandarinLatin, false),
                "zhōng wén");
  EXPECT_CHANGE("a&#xE9;", CFStringTransform(s, NULL, kCFStringTransformToXMLHex, true), "aé");
  CFRange range = {1, 2};
  EXPECT_CHANGE("éaéé", CFStringTransform(s, &range, kCFStringTransformToUnicodeName, false),
                "éa\\N{LATIN SMALL LETTER E WITH ACUTE}é");
  EXPECT(range.length == 36);
  EXPECT_CHANGE("a", EXPECT(!CFStringTransform(s, NULL, CFSTR("Non-Such"), false)), "a");
}

static void words(void) {
  CFStringTokenizerRef tokenizer = CFStringTokenizerCreate(
      NULL, CFSTR("no: it's, 42!"), CFRangeMake(3, 10), kCFStringTokenizerUnitWord, NULL);
  NSMutableArray *ranges = [NSMutableArray array];
  while (CFStringTokenizerAdvanceToNextToken(tokenizer) != kCFStringTokenizerTokenNone) {
    CFRange range = CFStringTokenizerGetCurrentTokenRange(tokenizer);
    [ranges addObjectsFromArray:@[ @(range.location), @(range.length) ]];
  }
  EXPECT([ranges isEqual:@[ @4, @4, @10, @2 ]]);
  CFRelease(tokenizer);
}

int main(void) {
  @autoreleasepool {
    names();
    bytes();
    searches();
    changes();
    words();
  }
  return finish();
}

// Numbers, data, dates, UUIDs, errors, URLs and property lists.
// RUN: %build_with_foundation && %run %t | %check
// CHECK: all held

#import "expect.h"
#import <Foundation/Foundation.h>

static void numbers(void) {
  SInt16 small = -7;
  EXPECT_CREATED(CFNumberCreate(NULL, kCFNumberSInt16Type, &small), @-7);
  EXPECT(CFNumberGetValue((CFNumberRef) @300, kCFNumberSInt16Type, &small) && small == 300);
  EXPECT(!CFNumberGetValue((CFNumberRef) @70000, kCFNumberSInt16Type, &small));
  EXPECT(!CFNumberGetValue((CFNumberRef) @2.5, kCFNumberSInt16Type, &small) && small == 2);
  double wide;
  EXPECT(!CFNumberGetValue((CFNumberRef) @(LLONG_MAX), kCFNumberDoubleType, &wide));
  EXPECT(CFNumberGetValue(kCFNumberNaN, kCFNumberDoubleType, &wide) && isnan(wide));
  EXPECT(CFNumberGetType((CFNumberRef) @1.5f) == kCFNumberFloat32Type);
  EXPECT(CFNumberIsFloatType((CFNumberRef) @2.0) && !CFNumberIsFloatType((CFNumberRef) @2));
  EXPECT(CFNumberCompare(kCFNumberNegativeInfinity, (CFNumberRef) @0, NULL) == kCFCompareLessThan);
}

static void dataAndDates(void) {
  CFMutableDataRef data = CFDataCreateMutable(NULL, 0);
  CFDataAppendBytes(data, (const UInt8 *)"abcdef", 6);
  CFDataDeleteBytes(data, CFRangeMake(0, 2));
  CFDataReplaceBytes(data, CFRangeMake(1, 1), (const UInt8 *)"XY", 2);
  EXPECT(CFDataFind(data, (CFDataRef)[NSData dataWithBytes:"Ye" length:2], CFRangeMake(0, 5), 0)
             .location == 2);
  EXPECT_CREATED(data, [NSData dataWithBytes:"cXYef" length:5]);

  EXPECT_CREATED(CFDateCreate(NULL, -kCFAbsoluteTimeIntervalSince1970),
                 [NSDate dateWithTimeIntervalSince1970:0]);
  EXPECT(CFDateCompare((CFDateRef)NSDate.distantPast, (CFDateRef)[NSDate date], NULL) < 0);
  EXPECT(CFTimeZoneGetSecondsFromGMT(CFTimeZoneCreateWithTimeIntervalFromGMT(NULL, 3600), 0) ==
         3600);
  EXPECT(CFEqual(CFLocaleGetIdentifier(CFLocaleCreate(NULL, CFSTR("de_DE"))), CFSTR("de_DE")));
  EXPECT(CFBundleGetMainBundle() == (__bridge CFBundleRef)NSBundle.mainBundle);

  CFUUIDRef uuid = CFUUIDCreateFromString(NULL, CFSTR("00010203-0405-0607-0809-0a0b0c0d0e0f"));
  EXPECT(CFUUIDGetUUIDBytes(uuid).byte15 == 15 && !CFEqual(uuid, CFUUIDCreate(NULL)));
  EXPECT_CREATED(CFUUIDCreateString(NULL, uuid), @"00010203-0405-0607-0809-0A0B0C0D0E0F");
}

static void errors(void) {
  NSArray *ours = @[
    (id)kCFErrorDomainPOSIX, (id)kCFErrorDomainOSStatus, (id)kCFErrorDomainMach,
    (id)kCFErrorDomainCocoa, (id)kCFErrorLocalizedDescriptionKey,
    (id)kCFErrorLocalizedFailureReasonKey, (id)kCFErrorLocalizedRecoverySuggestionKey,
    (id)kCFErrorUnderlyingErrorKey, (id)kCFErrorURLKey, (id)kCFErrorFilePathKey
  ];
  NSArray *foundations = @[
    NSPOSIXErrorDomain, NSOSStatusErrorDomain, NSMACHErrorDomain, NSCocoaErrorDomain,
    NSLocalizedDescriptionKey, NSLocalizedFailureReasonErrorKey,
    NSLocalizedRecoverySuggestionErrorKey, NSUnderlyingErrorKey, NSURLErrorKey, NSFilePathErrorKey
  ];
  EXPECT([ours isEqual:foundations]);
  const void *key = kCFErrorLocalizedDescriptionKey, *value = CFSTR("broken");
  CFErrorRef error =
      CFErrorCreateWithUserInfoKeysAndValues(NULL, CFSTR("mine"), 3, &key, &value, 1);
  EXPECT(((__bridge NSError *)error).code == 3);
  EXPECT_CREATED(CFErrorCopyDescription(error), @"broken");
}

static void urls(void) {
  CFURLRef url =
      CFURLCreateWithString(NULL, CFSTR("a%20b/?q=%41#f"),
                            CFURLCreateWithString(NULL, CFSTR("http://example.org:81/x/"), NULL));
  EXPECT_CREATED(CFURLCopyHostName(url), @"example.org");
  EXPECT_CREATED(CFURLCopyPath(CFURLCopyAbsoluteURL(url)), @"/x/a%20b/");
  EXPECT_CREATED(CFURLCopyQueryString(url, CFSTR("")), @"q=A");
  EXPECT(CFURLGetPortNumber(url) == 81 && CFURLHasDirectoryPath(url));
  char path[16];
  url = CFURLCreateWithFileSystemPath(NULL, CFSTR("/a b/ü"), kCFURLPOSIXPathStyle, false);
  EXPECT(CFURLGetFileSystemRepresentation(url, true, (UInt8 *)path, sizeof path) &&
         !strcmp(path, "/a b/ü"));

  EXPECT_CREATED(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("a b&[%]/é😀"), CFSTR("[]"),
                                                         CFSTR("&"), kCFStringEncodingUTF8),
                 @"a%20b%26[%25]/%C3%A9%F0%9F%98%80");
  EXPECT(!CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("€"), NULL, NULL,
                                                  kCFStringEncodingISOLatin1));
  EXPECT_CREATED(CFURLCreateStringByReplacingPercentEscapes(
                     NULL, CFSTR("a%20%2f%C3%A9%F0%9F%98%80"), CFSTR("/")),
                 @"a %2fé😀");
  EXPECT_CREATED(CFURLCreateStringByReplacingPercentEscapesUsingEncoding(
                     NULL, CFSTR("%83A"), CFSTR(""), kCFStringEncodingShiftJIS),
                 @"ア");
  EXPECT(!CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("100%"), CFSTR("")));
  EXPECT(!CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%C3"), CFSTR("")));
}

static void propertyLists(void) {
  CFPropertyListRef list = CFBridgingRetain(@{@"k" : @[ @1, @"two" ]});
  CFDataRef data = CFPropertyListCreateData(NULL, list, kCFPropertyListBinaryFormat_v1_0, 0, NULL);
  CFPropertyListFormat format;
  EXPECT_CREATED(CFPropertyListCreateWithData(NULL, data, 0, &format, NULL), list);
  EXPECT(format == kCFPropertyListBinaryFormat_v1_0);
  id copy = CFBridgingRelease(
      CFPropertyListCreateDeepCopy(NULL, list, kCFPropertyListMutableContainersAndLeaves));
  [copy[@"k"][1] appendString:@"!"];
  EXPECT([copy[@"k"] isEqual:@[ @1, @"two!" ]]);

  CFErrorRef error = NULL;
  EXPECT(!CFPropertyListCreateWithData(NULL, CFDataCreate(NULL, (const UInt8 *)"{(", 2), 0, NULL,
                                       &error));
  EXPECT(CFErrorGetCode(error) == kCFPropertyListReadCorruptError);
  EXPECT(!CFPropertyListCreateData(NULL, kCFNull, kCFPropertyListXMLFormat_v1_0, 0, &error));
  EXPECT(CFErrorGetCode(error) == kCFPropertyListWriteStreamError);
}

int main(void) {
  @autoreleasepool {
    numbers();
    dataAndDates();
    errors();
    urls();
    propertyLists();
  }
  return finish();
}

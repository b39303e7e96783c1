// Foundation has short ways for its own strings. They answer as its general code does for
// a subclass with the same characters, whatever the locale's encoding.
// RUN: %build_with_foundation
// RUN: env GNUSTEP_STRING_ENCODING=UTF-8 %run %t | %check
// RUN: env GNUSTEP_STRING_ENCODING=ASCII %run %t | %check
// RUN: env GNUSTEP_STRING_ENCODING=ISO-8859-2 %run %t | %check

#import "print.h"

@interface Subclass : NSString
@property NSString *text;
@end

@implementation Subclass
- (NSUInteger)length {
  return self.text.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return [self.text characterAtIndex:index];
}
@end

static NSString *general(NSString *text) {
  Subclass *string = [Subclass new];
  string.text = text;
  return string;
}

// The same text in each of the classes that can hold it.
static NSArray<NSString *> *formsOf(NSString *literal) {
  NSData *data = [general(literal) dataUsingEncoding:NSUTF8StringEncoding];
  NSString *made = [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
  NSString *padded = [NSString stringWithFormat:@"((%@))", literal];
  return @[
    literal, made, [made mutableCopy], [[made mutableCopy] copy],
    [padded substringWithRange:NSMakeRange(2, literal.length)],
    [[made mutableCopy] stringByReplacingOccurrencesOfString:@"#" withString:@""]
  ];
}

// Spells out the characters, so that comparing answers does not rely on what is being tested.
static void note(NSMutableData *answers, NSString *string) {
  for (NSUInteger index = 0; index < string.length; ++index)
    [answers appendBytes:&(unichar){[string characterAtIndex:index]} length:sizeof(unichar)];
  [answers appendBytes:"|" length:1];
}

static NSData *answersAbout(NSString *string) {
  NSMutableData *answers = [[string dataUsingEncoding:NSUTF8StringEncoding] mutableCopy];
  char buffer[400] = {};
  NSUInteger facts[] = {string.hash, [string getCString:buffer
                                              maxLength:sizeof buffer
                                               encoding:NSUTF8StringEncoding]};
  [answers appendBytes:facts length:sizeof facts];
  [answers appendBytes:buffer length:strlen(buffer)];
  [answers appendBytes:string.UTF8String length:strlen(string.UTF8String)];
  note(answers, string.lowercaseString);
  note(answers, string.uppercaseString);
  for (NSUInteger cut = 0; cut <= MIN(string.length, 10); ++cut) {
    note(answers, [string substringToIndex:cut]);
    note(answers, [[string substringFromIndex:cut] substringFromIndex:cut < string.length]);
  }
  return answers;
}

static NSData *answersAboutPair(NSString *string, NSString *other) {
  NSMutableData *answers = [NSMutableData data];
  for (NSUInteger options = 0; options < 16; ++options) {
    NSRange part = string.length > 2 ? NSMakeRange(1, string.length - 2) : NSMakeRange(0, 0);
    NSRange found = [string rangeOfString:other options:options];
    NSRange inPart = [string rangeOfString:other options:options range:part];
    NSInteger facts[] = {found.location,
                         found.length,
                         inPart.location,
                         inPart.length,
                         [string compare:other options:options & ~NSLiteralSearch],
                         [string compare:other options:0 range:part]};
    [answers appendBytes:facts length:sizeof facts];
  }
  BOOL facts[] = {[string isEqual:other], [string isEqualToString:other], [string hasPrefix:other]};
  [answers appendBytes:facts length:sizeof facts];
  note(answers, [string stringByAppendingString:other]);
  NSMutableString *both = [NSMutableString stringWithString:string];
  [both appendString:other];
  [both appendFormat:@"%@-%@", other, both.copy];
  [both appendString:both];
  note(answers, both);
  return answers;
}

#define TEN(text) text text text text text text text text text text

int main(void) {
  NSArray<NSString *> *texts = @[
    @"",
    @"a",
    @"A",
    @"e",
    @"[",
    @"ab",
    @"abcabcAB",
    @"abcabcABc",
    @"Banana and BANANA",
    @"é",
    @"café au lait",
    @"cafe au lait",
    @"Éa",
    @"a€",
    @"a€b ab",
    @"ae\u0301b",
    @"e\u0301e",
    @"€\u212a",
    @"K",
    @"да",
    @"дя",
    @TEN("Long enough to be shared. ")
  ];
  int pairs = 0;
  for (NSString *text in texts) {
    @autoreleasepool {
      for (NSString *form in formsOf(text))
        if (![answersAbout(form) isEqual:answersAbout(general(text))])
          print(@"wrong: '%@', a %@", text, form.class);
      for (NSString *other in texts) {
        NSData *expected = answersAboutPair(general(text), general(other));
        for (NSString *form in formsOf(text))
          for (NSString *otherForm in formsOf(other))
            if (++pairs && ![answersAboutPair(form, otherForm) isEqual:expected])
              print(@"wrong: '%@', a %@, with '%@', a %@", text, form.class, other,
                    otherForm.class);
      }
    }
  }
  print(@"%d pairs", pairs); // CHECK: 17424 pairs

  @autoreleasepool {
    NSUInteger anchored = NSAnchoredSearch | NSLiteralSearch;
    print(@"%@ %@", NSStringFromRange([@"a€b" rangeOfString:@"a" options:anchored]),
          NSStringFromRange([@"a€b" rangeOfString:@"b" options:anchored | NSBackwardsSearch]));
    // APPLE: {0, 1} {2, 1}
    // GNUSTEP: {location=0, length=1} {location=2, length=1}

    for (NSString *form in formsOf(@"Banana and BANANA"))
      print(@"%@", raisedBy(^{
              [form substringWithRange:NSMakeRange(15, 4)];
            })); // CHECK-COUNT-6: NSRangeException

    NSString *nine = [[NSString alloc] initWithBytes:"12345678" length:9 encoding:1];
    print(@"%lu %d %d", nine.length, [nine isEqual:general(nine)], nine.intValue);
    // CHECK: 9 1 12345678

    print(@"%d %i %u %ld %lu %lld", INT_MIN, -1, UINT_MAX, LONG_MIN, ULONG_MAX, 0LL);
    // CHECK: -2147483648 -1 4294967295 -9223372036854775808 18446744073709551615 0
    print(@"%zu %zd 100%% %@ %@ %@€", (size_t)7, (ssize_t)-7, nil, @1.5, @"é€");
    // CHECK: 7 -7 100% (null) 1.5 é€€

    NSData *lossy = [@"a€" dataUsingEncoding:NSISOLatin2StringEncoding allowLossyConversion:YES];
    printf("%.*s\n", (int)lossy.length, (const char *)lossy.bytes); // CHECK: aEUR
  }
}

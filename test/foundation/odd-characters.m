// A string keeps a first character that looks like a byte order mark. Under Apple's ABI it also
// keeps half of a surrogate pair.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

static int compared, wrong;

static void expect(const unichar *characters, const char *how, NSString *string) {
  unichar found[3] = {};
  if (string.length == 3)
    [string getCharacters:found range:NSMakeRange(0, 3)];
  if (memcmp(found, characters, sizeof found) != 0) {
    printf("%x: %s\n", characters[0], how);
    ++wrong;
  }
  ++compared;
}

#define EXPECT(...) expect(characters, #__VA_ARGS__, __VA_ARGS__)

static void derive(const unichar *characters, NSString *string) {
  EXPECT(string);
  EXPECT([string copy]);
  EXPECT([string mutableCopy]);
  EXPECT([string mutableCopyWithZone:NULL]);
  EXPECT([NSMutableString stringWithString:string]);
  EXPECT([NSString stringWithFormat:@"%@", string]);
  EXPECT([string stringByAppendingString:@""]);
  EXPECT([[@"a" stringByAppendingString:string] substringFromIndex:1]);
  EXPECT([string stringByReplacingOccurrencesOfString:@"1" withString:@"1"]);
  EXPECT([string stringByPaddingToLength:3 withString:@" " startingAtIndex:0]);
  EXPECT([string componentsSeparatedByString:@","][0]);
  EXPECT([@[ string ] componentsJoinedByString:@""]);
  EXPECT(string.lowercaseString);
  EXPECT(string.uppercaseString);
}

static void store(const unichar *characters, NSString *string) {
  EXPECT([[NSString alloc] initWithData:[string dataUsingEncoding:NSUnicodeStringEncoding]
                               encoding:NSUnicodeStringEncoding]);
  EXPECT([NSUnarchiver unarchiveObjectWithData:[NSArchiver archivedDataWithRootObject:string]]);
  EXPECT([NSKeyedUnarchiver
      unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:string]]);
}

int main(void) {
  @autoreleasepool {
    static unichar samples[][3] = {{0xfeff, '1', '2'}, {0xfffe, '1', '2'}, {0xde00, '1', 0xd83d}};
    for (int index = 0; index < (OBJC_ABI_APPLE ? 3 : 2); ++index) {
      unichar *characters = samples[index];
      for (NSString *string in @[
             [NSString stringWithCharacters:characters length:3],
             [NSMutableString stringWithCharacters:characters length:3],
             [[NSString alloc] initWithCharactersNoCopy:characters length:3 freeWhenDone:NO]
           ]) {
        derive(characters, string);
        if (index < 2)
          store(characters, string);
      }
    }
    derive(samples[0], @"\ufeff12");
    printf("%d compared, %d wrong\n", compared, wrong);
    // APPLE: 158 compared, 0 wrong
    // GNUSTEP: 116 compared, 0 wrong
    printf("%d\n", [NSString stringWithCharacters:samples[2] length:1] != nil);
    // APPLE-NEXT: 1
    // GNUSTEP-NEXT: 0

    // Bytes still lose their mark.
    for (NSString *string in @[
           [[NSString alloc] initWithBytes:"\xef\xbb\xbfz" length:4 encoding:NSUTF8StringEncoding],
           [[NSString alloc] initWithBytes:"\xfe\xff\0z" length:4 encoding:NSUnicodeStringEncoding],
           [[[NSString alloc] initWithBytes:"\xef\xbb\xbf" length:3
                                   encoding:NSUTF8StringEncoding] stringByAppendingString:@"z"]
         ])
      print(@"%lu %@", string.length, string); // CHECK-COUNT-3: 1 z
  }
}

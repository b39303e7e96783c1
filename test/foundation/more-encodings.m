// Strings convert to and from the encodings that Base's table lacks, as `iconv` converts them.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

static void show(NSString *text, NSStringEncoding encoding) {
  NSData *data = [text dataUsingEncoding:encoding];
  for (NSUInteger i = 0; i < [data length]; i++)
    printf("%02x", ((const uint8_t *)[data bytes])[i]);
  printf(" %s\n", [[[NSString alloc] initWithData:data encoding:encoding] UTF8String]);
}

int main(void) {
  @autoreleasepool {
    show(@"中a", NSISO2022ChineseStringEncoding); // CHECK: 1b2429410e56500f610f 中a
    show(@"한a", NSISO2022KoreanStringEncoding); // CHECK: 1b2429430e47510f61 한a
    show(@"中a", NSEUCTaiwanChineseStringEncoding); // CHECK: c4e361 中a
    show(@"中a", NSBig5_HKSCS_1999StringEncoding); // CHECK: a4a461 中a
    show(@"їa", NSKOI8UStringEncoding); // CHECK: a761 їa
    show(@"中a", NSGBK_95StringEncoding); // CHECK: d6d061 中a
    show(@"жa", NSMacOSCyrillicStringEncoding); // CHECK: e661 жa
    show(@"șa", NSISOLatin10StringEncoding); // CHECK: ba61 șa
  }
}

// NSString makes strings, data and C strings from ASCII text with no detour through UTF-16.
// EXTENDS: NSString.m
// WRAPS: -[NSString substringWithRange:] -[NSString stringByAppendingString:]
// WRAPS: -[NSString lowercaseString] -[NSString uppercaseString]
// WRAPS: -[NSString dataUsingEncoding:allowLossyConversion:]
// WRAPS: -[NSString getCString:maxLength:encoding:] -[NSString canBeConvertedToEncoding:]
#import "bytes.h"

// Longer results are left to Base, which takes its buffers from the heap.
enum { kLongestOnStack = 1024 };

// Returns nil if the string is not short ASCII text.
static inline NSString *withCaseChanged(NSString *string, uint8_t (*change)(uint8_t)) {
  HeraldBytes text;
  if (!HeraldGetBytes(string, &text) || text.length > kLongestOnStack ||
      !HeraldIsAscii(text.bytes, text.length))
    return nil;
  uint8_t changed[kLongestOnStack], difference = 0;
  for (NSUInteger index = 0; index < text.length; ++index)
    difference |= text.bytes[index] ^ (changed[index] = change(text.bytes[index]));
  return [difference ? HeraldNewAsciiString(changed, text.length) : [string copy] autorelease];
}

@implementation NSString (HeraldDeriving)

- (NSString *)substringWithRange:(NSRange)range {
  HeraldBytes text;
  if (!HeraldGetBytes(self, &text) || !HeraldHoldsRange(&text, range) ||
      !HeraldIsAscii(text.bytes + range.location, range.length))
    return [self base_substringWithRange:range];
  return [HeraldNewAsciiString(text.bytes + range.location, range.length) autorelease];
}

- (NSString *)stringByAppendingString:(NSString *)other {
  HeraldBytes first, second;
  if (!HeraldGetBytes(self, &first) || !HeraldGetBytes(other, &second) ||
      first.length + second.length > kLongestOnStack)
    return [self base_stringByAppendingString:other];
  uint8_t both[kLongestOnStack];
  memcpy(mempcpy(both, first.bytes, first.length), second.bytes, second.length);
  return [[[NSStringClass alloc] initWithBytes:both
                                        length:first.length + second.length
                                      encoding:NSISOLatin1StringEncoding] autorelease];
}

- (NSString *)lowercaseString {
  return withCaseChanged(self, HeraldLowercase) ?: [self base_lowercaseString];
}

- (NSString *)uppercaseString {
  return withCaseChanged(self, HeraldUppercase) ?: [self base_uppercaseString];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)isLossy {
  HeraldBytes text;
  if (HeraldEncodesAsciiAsItIs(encoding) && HeraldGetAscii(self, &text))
    return [NSDataClass dataWithBytes:text.bytes length:text.length];
  return [self base_dataUsingEncoding:encoding allowLossyConversion:isLossy];
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  HeraldBytes text;
  return (HeraldEncodesAsciiAsItIs(encoding) && HeraldGetAscii(self, &text)) ||
         [self base_canBeConvertedToEncoding:encoding];
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)size encoding:(NSStringEncoding)encoding {
  return HeraldCopyAscii(self, buffer, size, encoding) || [self base_getCString:buffer
                                                                      maxLength:size
                                                                       encoding:encoding];
}

@end

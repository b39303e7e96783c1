// Reads, makes and extends the strings that bytes.h describes.
// EXTENDS: GSString.m
// WRAPS: -[GSPlaceholderString initWithBytes:length:encoding:]
// REPLACES: -[GSCInlineString sizeOfInstance] -[GSUInlineString sizeOfInstance]
#import "bytes.h"

enum { kLongestTinyString = 8 };

static void unpack(uintptr_t tiny, HeraldBytes *text) {
  uint64_t characters = 0;
#pragma unroll
  for (int index = 0; index < kLongestTinyString; ++index)
    characters |= TINY_STRING_CHAR(tiny, index) << 8 * index;
  text->unpacked = characters;
  text->bytes = (const uint8_t *)&text->unpacked;
  text->length = tiny >> TINY_STRING_LENGTH_SHIFT & TINY_STRING_LENGTH_MASK;
}

// In another locale's own encoding, a byte above 127 is not its character's code.
static BOOL bytesAreLatin1(void) {
  return internalEncoding == NSISOLatin1StringEncoding || internalEncoding == NSASCIIStringEncoding;
}

static BOOL getBytesOfConstant(NXConstantString *constant, HeraldBytes *text) {
  text->bytes = (const uint8_t *)constant->nxcsptr;
  text->length = constant->nxcslen;
#ifdef GNUSTEP_NEW_STRING_ABI
  // These bits are the encoding, and zero is ASCII.
  return (constant->flags & 3) == 0;
#else
  return HeraldIsAscii(text->bytes, text->length);
#endif
}

BOOL HeraldGetBytes(id object, HeraldBytes *text) {
  uintptr_t tag = (uintptr_t)object & OBJC_SMALL_OBJECT_MASK;
  if (tag == TINY_STRING_MASK && useTinyStrings) {
    unpack((uintptr_t)object, text);
    return YES;
  }
  if (tag || !object)
    return NO;
  Class cls = object_getClass(object);
  if (cls == GSCInlineStringClass || cls == GSCBufferStringClass || cls == GSCSubStringClass ||
      cls == GSMutableStringClass) {
    GSStr string = object;
    text->bytes = string->_contents.c;
    text->length = string->_count;
    return text->bytes && !string->_flags.wide && bytesAreLatin1();
  }
#if OBJC_ABI_APPLE
  extern char literalClass __asm__("__CFConstantStringClassReference");
  if (cls == (Class)&literalClass)
    return HeraldGetBytesOfLiteral(object, text);
#endif
  return cls == NSConstantStringClass && getBytesOfConstant(object, text);
}

NSString *HeraldNewAsciiString(const void *characters, NSUInteger length) {
  if (length == 0)
    return @"";
  NSString *tiny = length <= kLongestTinyString ? createTinyString(characters, length) : nil;
  if (tiny)
    return tiny;
  GSCInlineString *string = newCInline(length, NULL);
  memcpy(string->_contents.c, characters, length);
  return string;
}

BOOL HeraldAppendBytesOf(NSMutableString *mutable, id other) {
  GSStr string = (GSStr) mutable;
  HeraldBytes text;
  // A string's own bytes would move as it grew.
  if (other == string || string->_flags.wide || !HeraldGetBytes(other, &text) ||
      string->_count + text.length >= INT_MAX)
    return NO;
  if (string->_count + text.length + 1 >= string->_capacity)
    GSStrMakeSpace(string, text.length);
  memcpy(string->_contents.c + string->_count, text.bytes, text.length);
  string->_count += text.length;
  string->_flags.hash = 0;
  return YES;
}

@implementation GSPlaceholderString (HeraldBytes)

- (id)initWithBytes:(const void *)bytes
             length:(NSUInteger)length
           encoding:(NSStringEncoding)encoding {
  if (bytes && length < INT_MAX && HeraldEncodesAsciiAsItIs(encoding) &&
      HeraldIsAscii(bytes, length))
    return (id)HeraldNewAsciiString(bytes, length);
  return [self base_initWithBytes:bytes length:length encoding:encoding];
}

@end

@implementation GSMutableString (HeraldBytes)

- (void)appendString:(NSString *)other {
  if (!HeraldAppendBytesOf(self, other))
    [super appendString:other];
}

@end

// Base asks malloc about the word before the object, where only GNUstep's ABI keeps the count.
@implementation GSCInlineString (HeraldSize)
- (NSUInteger)sizeOfInstance {
  return [super sizeOfInstance] + _count;
}
@end

@implementation GSUInlineString (HeraldSize)
- (NSUInteger)sizeOfInstance {
  return [super sizeOfInstance] + _count * sizeof(unichar);
}
@end

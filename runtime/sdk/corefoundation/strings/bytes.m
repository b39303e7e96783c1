// Strings to and from bytes. Both of Herald's CPUs are little-endian.

#import "bridge.h"

#import <objc/runtime.h>

// Foundation refuses half of a surrogate pair and drops a first U+FEFF, unless it is given the
// characters as a string. Code that appends one unit at a time needs both.
@interface HeraldBorrowedCharacters : NSString {
@public
  const UInt8 *_bytes;
  NSUInteger _count;
}
@end

@implementation HeraldBorrowedCharacters

- (NSUInteger)length {
  return _count;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return _bytes[2 * index] | _bytes[2 * index + 1] << 8;
}

@end

static NSString *createWithUtf16(const UInt8 *bytes, CFIndex length) {
  HeraldBorrowedCharacters *borrowed = [HeraldBorrowedCharacters alloc];
  borrowed->_bytes = bytes;
  borrowed->_count = length / sizeof(unichar);
  NSString *string = [[NSString alloc] initWithString:borrowed];
  [borrowed release];
  return string;
}

// Returns the size of a unit if the encoding leaves its byte order open, or else zero.
static CFIndex markSize(CFStringEncoding encoding) {
  return encoding == kCFStringEncodingUTF16 ? 2 : encoding == kCFStringEncodingUTF32 ? 4 : 0;
}

static CFStringEncoding inByteOrder(CFStringEncoding encoding, BOOL big) {
  if (encoding == kCFStringEncodingUTF16)
    return big ? kCFStringEncodingUTF16BE : kCFStringEncodingUTF16LE;
  if (encoding == kCFStringEncodingUTF32)
    return big ? kCFStringEncodingUTF32BE : kCFStringEncodingUTF32LE;
  return encoding;
}

static const UInt8 kLittleEndianMark[] = {0xff, 0xfe, 0, 0};
static const UInt8 kBigEndianMark[] = {0, 0, 0xfe, 0xff};

CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                    CFStringEncoding encoding, Boolean isExternal) {
  if (!CFStringIsEncodingAvailable(encoding) || length < 0)
    return NULL;
  CFIndex mark = markSize(encoding);
  if (mark) {
    BOOL little = length >= mark && memcmp(bytes, kLittleEndianMark, mark) == 0;
    BOOL big =
        length >= mark && memcmp(bytes, kBigEndianMark + sizeof kBigEndianMark - mark, mark) == 0;
    encoding = inByteOrder(encoding, big || (isExternal && !little));
    if (little || big) {
      bytes += mark;
      length -= mark;
    }
  }
  if (length == 0)
    return CFSTR("");
  if (encoding == kCFStringEncodingUTF16LE)
    return (CFStringRef)POOLED(createWithUtf16(bytes, length));
  return (CFStringRef)POOLED([[NSString alloc]
      initWithBytes:bytes
             length:length
           encoding:CFStringConvertEncodingToNSStringEncoding(encoding)]);
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                          CFIndex length, CFStringEncoding encoding,
                                          Boolean isExternal, CFAllocatorRef deallocator) {
  CFStringRef string = CFStringCreateWithBytes(allocator, bytes, length, encoding, isExternal);
  if (string)
    CFAllocatorDeallocate(deallocator, (void *)bytes);
  return string;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text,
                                      CFStringEncoding encoding) {
  return CFStringCreateWithCStringNoCopy(allocator, text, encoding, kCFAllocatorNull);
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text,
                                            CFStringEncoding encoding, CFAllocatorRef deallocator) {
  return text ? CFStringCreateWithBytesNoCopy(allocator, (const UInt8 *)text, strlen(text),
                                              encoding, false, deallocator)
              : NULL;
}

CFStringRef CFStringCreateWithFileSystemRepresentation(CFAllocatorRef allocator, const char *path) {
  return CFStringCreateWithCString(allocator, path, kCFStringEncodingUTF8);
}

CFStringRef CFStringCreateFromExternalRepresentation(CFAllocatorRef allocator, CFDataRef data,
                                                     CFStringEncoding encoding) {
  return CFStringCreateWithBytes(allocator, CFDataGetBytePtr(data), CFDataGetLength(data), encoding,
                                 true);
}

// Returns nil if the encoding lacks one of the characters.
static NSData *encode(CFStringRef string, CFRange range, CFStringEncoding encoding) {
  if (encoding == kCFStringEncodingUTF16LE) {
    NSMutableData *units = [NSMutableData dataWithLength:range.length * sizeof(unichar)];
    CFStringGetCharacters(string, range, [units mutableBytes]);
    return units;
  }
  return [[(NSString *)string substringWithRange:rangeOf(range)]
      dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

static BOOL splitsPair(CFStringRef string, CFIndex index, CFIndex end) {
  return index > 0 && index < end &&
         CFStringIsSurrogateLowCharacter(CFStringGetCharacterAtIndex(string, index)) &&
         CFStringIsSurrogateHighCharacter(CFStringGetCharacterAtIndex(string, index - 1));
}

// Appends as much of the range as can be converted and fits, and returns how much that was. It
// tries long runs first, and halves a run that fails.
static CFIndex appendEncoded(NSMutableData *result, NSUInteger capacity, CFStringRef string,
                             CFRange range, CFStringEncoding encoding, UInt8 lossByte) {
  CFIndex position = range.location, end = range.location + range.length;
  CFIndex run = MIN((NSUInteger)range.length, capacity);
  while (position < end) {
    @autoreleasepool {
      CFIndex shortest = splitsPair(string, position + 1, end) ? 2 : 1;
      run = MAX(MIN(run, end - position), shortest);
      if (splitsPair(string, position + run, end))
        --run;
      NSData *bytes = encode(string, CFRangeMake(position, run), encoding);
      if (![bytes length] && run == shortest && lossByte)
        bytes = [NSData dataWithBytes:&lossByte length:1];
      if ([bytes length] && [bytes length] <= capacity - [result length]) {
        [result appendData:bytes];
        position += run;
        run *= 2;
      } else if (run > shortest) {
        run /= 2;
      } else {
        break;
      }
    }
  }
  return position - range.location;
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding,
                         UInt8 lossByte, Boolean isExternal, UInt8 *buffer, CFIndex size,
                         CFIndex *usedSize) {
  CHECK_RANGE(range, CFStringGetLength(string));
  @autoreleasepool {
    NSUInteger capacity = buffer ? MAX(size, 0) : LONG_MAX;
    NSUInteger mark = isExternal ? markSize(encoding) : 0;
    NSMutableData *result = [NSMutableData data];
    CFIndex converted = 0;
    if (CFStringIsEncodingAvailable(encoding) && mark <= capacity) {
      [result appendBytes:kLittleEndianMark length:mark];
      converted =
          appendEncoded(result, capacity, string, range, inByteOrder(encoding, NO), lossByte);
    }
    if (buffer)
      [result getBytes:buffer length:[result length]];
    if (usedSize)
      *usedSize = [result length];
    return converted;
  }
}

CFDataRef CFStringCreateExternalRepresentation(CFAllocatorRef allocator, CFStringRef string,
                                               CFStringEncoding encoding, UInt8 lossByte) {
  CFRange whole = CFRangeMake(0, CFStringGetLength(string));
  CFIndex size = 0;
  if (CFStringGetBytes(string, whole, encoding, lossByte, true, NULL, 0, &size) < whole.length)
    return NULL;
  // Runs of another length may need other shift sequences, so the size is a hint only.
  CFIndex capacity = MAX(size, CFStringGetMaximumSizeForEncoding(whole.length + 1, encoding));
  UInt8 *bytes = malloc(capacity);
  CFStringGetBytes(string, whole, encoding, lossByte, true, bytes, capacity, &size);
  CFDataRef data = CFDataCreate(allocator, bytes, size);
  free(bytes);
  return data;
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex size,
                           CFStringEncoding encoding) {
  if (size < 1)
    return false;
  CFIndex length = CFStringGetLength(string), used = 0;
  CFIndex converted = CFStringGetBytes(string, CFRangeMake(0, length), encoding, 0, false,
                                       (UInt8 *)buffer, size - 1, &used);
  buffer[used] = 0;
  return converted == length;
}

const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding) {
  BOOL extendsAscii = encoding == kCFStringEncodingUTF8 || encoding == kCFStringEncodingASCII ||
                      encoding == kCFStringEncodingMacRoman ||
                      encoding == kCFStringEncodingISOLatin1;
  if (!extendsAscii || object_getClass((id)string) != object_getClass((id)CFSTR("")))
    return NULL;
  @autoreleasepool {
    const char *text = [(NSString *)string UTF8String];
    // The bytes of a UTF-16 literal are made on demand, and then the two lengths differ.
    return text && (CFIndex)strlen(text) == CFStringGetLength(string) &&
                   [(NSString *)string canBeConvertedToEncoding:NSASCIIStringEncoding]
               ? text
               : NULL;
  }
}

Boolean CFStringGetFileSystemRepresentation(CFStringRef string, char *buffer, CFIndex size) {
  return CFStringGetCString(string, buffer, size, kCFStringEncodingUTF8);
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
  CFIndex unit;
  switch (inByteOrder(encoding, NO)) {
  case kCFStringEncodingASCII:
  case kCFStringEncodingMacRoman:
  case kCFStringEncodingISOLatin1:
  case kCFStringEncodingWindowsLatin1:
    unit = 1;
    break;
  case kCFStringEncodingUTF16LE:
  case kCFStringEncodingUTF16BE:
    unit = 2;
    break;
  case kCFStringEncodingUTF8:
    unit = 3;
    break;
  // These need escapes or shift sequences round a character.
  case kCFStringEncodingNonLossyASCII:
  case kCFStringEncodingUTF7:
  case kCFStringEncodingISO_2022_JP:
    unit = 8;
    break;
  default:
    unit = 4;
  }
  CFIndex size;
  return __builtin_mul_overflow(length, unit, &size) ? kCFNotFound : size;
}

CFIndex CFStringGetMaximumSizeOfFileSystemRepresentation(CFStringRef string) {
  return CFStringGetMaximumSizeForEncoding(CFStringGetLength(string), kCFStringEncodingUTF8) + 1;
}

CFStringEncoding CFStringGetSmallestEncoding(CFStringRef string) {
  return POOLED([(NSString *)string canBeConvertedToEncoding:NSASCIIStringEncoding])
             ? kCFStringEncodingASCII
             : kCFStringEncodingUTF16;
}

CFStringEncoding CFStringGetFastestEncoding(CFStringRef string) {
  return CFStringGetCStringPtr(string, kCFStringEncodingASCII) ? kCFStringEncodingASCII
                                                               : kCFStringEncodingUTF16;
}

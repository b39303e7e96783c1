// Direct access to the strings that hold a byte for each character, which most strings do. Base
// reads even those through a message, or a conversion to UTF-16 and back, for each character.
//
// The mends in this folder use it for the common cases, and leave every other to Base's code.
#import <Foundation/NSString.h>

#import <string.h>

// The characters are Latin-1, so none combines with another, and equal text has equal bytes.
typedef struct {
  const uint8_t *bytes;
  NSUInteger length;
  // Where the characters go of a string that lives in its pointer.
  uint64_t unpacked;
} HeraldBytes;

#pragma GCC visibility push(hidden)

// Returns NO for any other string or object, and for nil. The bytes last until the string changes.
BOOL HeraldGetBytes(id object, HeraldBytes *text);

// The same for the literals of Apple's ABI.
BOOL HeraldGetBytesOfLiteral(id literal, HeraldBytes *text);

// Returns an immutable string, which the caller owns, of ASCII characters.
NSString *HeraldNewAsciiString(const void *characters, NSUInteger length);

// Appends to one of Base's own mutable strings. Returns NO if either string is not of bytes.
BOOL HeraldAppendBytesOf(NSMutableString *string, id other);

// Searches one of Base's strings of UTF-16 with no options. Returns whether it could tell.
BOOL HeraldFindAsciiInWide(id string, NSRange range, const HeraldBytes *wanted, NSRange *found);

#pragma GCC visibility pop

static inline BOOL HeraldIsAscii(const void *bytes, NSUInteger length) {
  uint8_t bits = 0;
  for (NSUInteger index = 0; index < length; ++index)
    bits |= ((const uint8_t *)bytes)[index];
  return bits < 0x80;
}

static inline BOOL HeraldGetAscii(id object, HeraldBytes *text) {
  return HeraldGetBytes(object, text) && HeraldIsAscii(text->bytes, text->length);
}

static inline BOOL HeraldEncodesAsciiAsItIs(NSStringEncoding encoding) {
  return encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding ||
         encoding == NSISOLatin1StringEncoding;
}

// Unlike tolower and toupper, these follow no locale.
static inline uint8_t HeraldLowercase(uint8_t c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; }
static inline uint8_t HeraldUppercase(uint8_t c) { return c >= 'a' && c <= 'z' ? c - 32 : c; }

// Room for any 64-bit integer in decimal, with its sign and a null.
typedef char HeraldDigits[22];

// Returns the start of the text, which ends where the room does.
static inline const char *HeraldWriteInteger(HeraldDigits room, uint64_t bits, BOOL isSigned) {
  BOOL isNegative = isSigned && (int64_t)bits < 0;
  uint64_t magnitude = isNegative ? -bits : bits;
  char *first = room + sizeof(HeraldDigits);
  *--first = '\0';
  do
    *--first = '0' + magnitude % 10;
  while (magnitude /= 10);
  if (isNegative)
    *--first = '-';
  return first;
}

static inline BOOL HeraldHoldsRange(const HeraldBytes *text, NSRange range) {
  return range.location <= text->length && range.length <= text->length - range.location;
}

// Does the work of -getCString:maxLength:encoding: if that is a plain copy, and says whether it
// was.
static inline BOOL HeraldCopyAscii(id string, char *buffer, NSUInteger size,
                                   NSStringEncoding encoding) {
  HeraldBytes text;
  if (!buffer || !HeraldEncodesAsciiAsItIs(encoding) || !HeraldGetAscii(string, &text) ||
      text.length >= size)
    return NO;
  memcpy(buffer, text.bytes, text.length);
  buffer[text.length] = '\0';
  return YES;
}

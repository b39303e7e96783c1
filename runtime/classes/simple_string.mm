#include "classes/simple_string.h"

#include "support/containers.h"
#include "support/report.h"

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstring>
#import <objc/runtime.h>

namespace {

// The compiler's mark for a literal whose characters are UTF-16. Any other is ASCII.
constexpr uint32_t kUtf16 = 0x7d0;

constexpr char32_t kFirstSupplementary = 0x10000;
constexpr char16_t kHighSurrogate = 0xd800;
constexpr char16_t kLowSurrogate = 0xdc00;
constexpr unsigned kSurrogateBits = 10;
constexpr char16_t kSurrogateMask = (1 << kSurrogateBits) - 1;
constexpr unsigned kContinuationBits = 6;
constexpr uint8_t kContinuationMask = (1 << kContinuationBits) - 1;

void appendUtf8(herald::Vector<char> &bytes, char32_t code) {
  unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < kFirstSupplementary ? 2 : 3;
  unsigned lead = following ? 0xff80U >> following : 0;
  bytes.push_back(static_cast<char>(lead | code >> (following * kContinuationBits)));
  while (following-- > 0)
    bytes.push_back(
        static_cast<char>(0x80 | (code >> (following * kContinuationBits) & kContinuationMask)));
}

herald::Vector<char16_t> decodeUtf8(const char *text) {
  herald::Vector<char16_t> units;
  while (*text) {
    auto lead = static_cast<uint8_t>(*text++);
    char32_t code = lead & 0xff >> std::countl_one(lead);
    while ((*text & ~kContinuationMask & 0xff) == 0x80)
      code = code << kContinuationBits | (*text++ & kContinuationMask);
    if (code >= kFirstSupplementary) {
      units.push_back(kHighSurrogate | (code - kFirstSupplementary) >> kSurrogateBits);
      code = kLowSurrogate | (code & kSurrogateMask);
    }
    units.push_back(code);
  }
  return units;
}

// Returns an autoreleased object with a copy of these bytes after its ivars.
id objectWithBytes(Class cls, const void *bytes, size_t size) {
  id object = class_createInstance(cls, size);
  if (!object)
    herald::reportOutOfMemory(size);
  std::copy_n(static_cast<const char *>(bytes), size,
              static_cast<char *>(object_getIndexedIvars(object)));
  return [object autorelease];
}

} // namespace

// Its ivars are the fields of a literal.
__attribute__((visibility("hidden")))
@interface __NSSimpleString : NSObject {
@public
  uint32_t _encoding;
  const void *_characters;
  NSUInteger _length;
}
@end

@implementation __NSSimpleString

- (NSUInteger)length {
  return _length;
}

- (char16_t)characterAtIndex:(NSUInteger)index {
  if (index >= _length)
    herald::fatal("-characterAtIndex: was given %lu for a string of length %lu.", index, _length);
  return _encoding == kUtf16 ? static_cast<const char16_t *>(_characters)[index]
                             : static_cast<const uint8_t *>(_characters)[index];
}

- (const char *)UTF8String {
  if (_encoding != kUtf16)
    return static_cast<const char *>(_characters);
  herald::Vector<char> bytes;
  for (NSUInteger index = 0; index < _length;) {
    char32_t code = [self characterAtIndex:index++];
    if ((code & ~kSurrogateMask) == kHighSurrogate && index < _length)
      code = kFirstSupplementary + ((code & kSurrogateMask) << kSurrogateBits) +
             ([self characterAtIndex:index++] & kSurrogateMask);
    appendUtf8(bytes, code);
  }
  bytes.push_back('\0');
  return static_cast<const char *>(
      object_getIndexedIvars(objectWithBytes([NSObject class], bytes.data(), bytes.size())));
}

- (BOOL)isEqual:(id)object {
  __NSSimpleString *other = object;
  if (![other isKindOfClass:[__NSSimpleString class]] || other->_length != _length)
    return NO;
  for (NSUInteger index = 0; index < _length; ++index)
    if ([self characterAtIndex:index] != [other characterAtIndex:index])
      return NO;
  return YES;
}

- (BOOL)isEqualToString:(id)other {
  return [self isEqual:other];
}

- (NSUInteger)hash {
  constexpr NSUInteger kMultiplier = 31;
  NSUInteger hash = _length;
  for (NSUInteger index = 0; index < _length; ++index)
    hash = hash * kMultiplier + [self characterAtIndex:index];
  return hash;
}

- (NSString *)description {
  return (NSString *)self;
}

- (id)copyWithZone:(struct _NSZone *)zone {
  return [self retain];
}

@end

// The class of literals. The loader marks it as immortal.
__attribute__((visibility("hidden")))
@interface __NSCFConstantString : __NSSimpleString
@end

@implementation __NSCFConstantString
@end

asm(".globl __CFConstantStringClassReference\n"
    ".set __CFConstantStringClassReference, OBJC_CLASS_$___NSCFConstantString");

NSString *herald::stringWithFormat(const char *format, ...) {
  char *text = nullptr;
  va_list arguments;
  va_start(arguments, format);
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  if (length < 0)
    reportOutOfMemory(strlen(format));
  Vector<char16_t> units = decodeUtf8(text);
  free(text);

  __NSSimpleString *string =
      objectWithBytes([__NSSimpleString class], units.data(), units.size() * sizeof(char16_t));
  string->_encoding = kUtf16;
  string->_characters = object_getIndexedIvars(string);
  string->_length = units.size();
  return (NSString *)string;
}

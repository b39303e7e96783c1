// The string literals that clang makes by default for Apple's ABI are NSStrings.

#import "constant.h"

#import "common/strings/bytes.h"

#import <objc/runtime.h>

// The compiler's mark for a literal whose characters are UTF-16. Any other is ASCII.
static const uint32_t kUtf16 = 0x7d0;

// Becomes the superclass of the runtime's class of string literals. Its ivars are their fields.
@interface HeraldStringLiteral : NSString {
  uint32_t _encoding;
  const void *_characters;
  NSUInteger _length;
}
@end

@implementation HeraldStringLiteral

- (NSUInteger)length {
  return _length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  unichar character;
  [self getCharacters:&character range:NSMakeRange(index, 1)];
  return character;
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range {
  if (range.location > _length || range.length > _length - range.location)
    [NSException raise:NSRangeException
                format:@"range %@ is outside a string of length %lu", NSStringFromRange(range),
                       (unsigned long)_length];
  if (_encoding == kUtf16) {
    memcpy(buffer, (const unichar *)_characters + range.location, range.length * sizeof(unichar));
    return;
  }
  const uint8_t *bytes = (const uint8_t *)_characters + range.location;
  for (NSUInteger index = 0; index < range.length; ++index)
    buffer[index] = bytes[index];
}

- (const char *)UTF8String {
  return _encoding == kUtf16 ? [super UTF8String] : _characters;
}

BOOL HeraldGetBytesOfLiteral(id object, HeraldBytes *text) {
  HeraldStringLiteral *literal = object;
  text->bytes = literal->_characters;
  text->length = literal->_length;
  return literal->_encoding != kUtf16;
}

CONSTANT_METHODS(NSString)

@end

@implementation NSObject (HeraldLiterals)

+ (void)load {
  // Literals may have had their +initialize already, and so would never start NSString's.
  [NSString class];
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  class_setSuperclass(objc_getRequiredClass("__NSCFConstantString"),
                      objc_getRequiredClass("HeraldStringLiteral"));
}

@end

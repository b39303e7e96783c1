// What clang's output for Apple's ABI expects a Foundation to supply for literals.
#import "glue.h"

// The values of @[] and @{}.
id __NSArray0__;
id __NSDictionary0__;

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

// Key-value coding asks this of every key, and NSString's way is a general conversion.
- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)size encoding:(NSStringEncoding)encoding {
  if (_encoding == kUtf16 || encoding != NSUTF8StringEncoding || !buffer || size <= _length)
    return [super getCString:buffer maxLength:size encoding:encoding];
  memcpy(buffer, _characters, _length + 1);
  return YES;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

// A literal has no count.

- (id)retain {
  return self;
}

- (oneway void)release {
}

- (id)autorelease {
  return self;
}

- (NSUInteger)retainCount {
  return NSUIntegerMax;
}

@end

@implementation NSObject (HeraldLiterals)

+ (void)load {
  // With all ivars zero, these two are empty.
  __NSArray0__ = class_createInstance(objc_getRequiredClass("GSInlineArray"), 0);
  __NSDictionary0__ = class_createInstance(objc_getRequiredClass("GSDictionary"), 0);
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  class_setSuperclass(objc_getRequiredClass("__NSCFConstantString"),
                      objc_getRequiredClass("HeraldStringLiteral"));
}

@end

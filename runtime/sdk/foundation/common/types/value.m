// The NSValue for any type that has no class of its own. Base's refused long double, compared
// padding, and took arrays of different lengths for one type.
// REPLACES: GSValue.m
#import "type.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSValue.h>

@interface GSValue : NSValue
@end

@implementation GSValue {
  HeraldType *_type;
  size_t _length;
  void *_bytes;
}

- (id)initWithBytes:(const void *)bytes objCType:(const char *)encoding {
  self = [super init];
  @try {
    if (bytes && encoding) {
      _type = [[[HeraldType typeWithEncoding:encoding] checkedFor:"hold"] retain];
      _length = _type.length;
      if (_type->code == _C_VOID)
        [_type refuse:"hold" because:"it holds nothing"];
      _bytes = memcpy(malloc(_length + 1), bytes, _length);
    }
  } @finally {
    if (!_bytes)
      DESTROY(self);
  }
  return self;
}

- (void)dealloc {
  [_type release];
  free(_bytes);
  [super dealloc];
}

- (const char *)objCType {
  return _type->text;
}

- (void)getValue:(void *)buffer {
  if (!buffer)
    [_type refuse:"copy" because:"the buffer is null"];
  memcpy(buffer, _bytes, _length);
}

// The caller frees the result.
- (unsigned char *)copyOfContent {
  unsigned char *content = malloc(_length + 1);
  [_type copyWithoutPadding:_bytes to:content];
  return content;
}

- (NSUInteger)hash {
  unsigned char *content = [self copyOfContent];
  NSUInteger hash = 0;
  for (size_t index = _length; index > 0; --index)
    hash = hash * 31 + content[index - 1];
  free(content);
  return hash;
}

// As on a Mac, a number of the same type and value is equal too. A number forgets which type of
// integer it was given, so any will do.
- (BOOL)holdsNumber:(NSNumber *)number {
  char code = *[number objCType];
  BOOL isFloating = code == _C_FLT || code == _C_DBL;
  if (isFloating ? _type->code != code : !strchr("cCsSiIlLqQ", _type->code))
    return NO;
  return [number isEqualToNumber:[[[NSNumber alloc] initWithBytes:_bytes
                                                         objCType:_type->text] autorelease]];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSValue class]] && [self isEqualToValue:other];
}

- (BOOL)isEqualToValue:(NSValue *)value {
  if ([value isKindOfClass:[NSNumber class]])
    return [self holdsNumber:(NSNumber *)value];
  GSValue *other = (GSValue *)value;
  if (![other isKindOfClass:[GSValue class]] || _type->code != other->_type->code ||
      ![_type agreesWith:other->_type])
    return NO;
  // The two ABIs' encodings of bit-fields can differ in how much padding they count.
  unsigned char *mine = [self copyOfContent], *theirs = [other copyOfContent];
  BOOL isEqual = memcmp(mine, theirs, MIN(_length, other->_length)) == 0;
  free(mine);
  free(theirs);
  return isEqual;
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"(%s) %@", _type->text, [NSData dataWithBytes:_bytes length:_length]];
}

#define GETTER(Type, name)                                                                         \
  -(Type)name {                                                                                    \
    if (_length != sizeof(Type))                                                                   \
      [NSException raise:NSInternalInconsistencyException                                          \
                  format:@"cannot take a value of type '%s' for %s", _type->text, #Type];          \
    return *(Type *)_bytes;                                                                        \
  }

GETTER(id, nonretainedObjectValue)
GETTER(void *, pointerValue)
GETTER(NSRange, rangeValue)
GETTER(NSPoint, pointValue)
GETTER(NSSize, sizeValue)
GETTER(NSRect, rectValue)
GETTER(NSEdgeInsets, edgeInsetsValue)

@end

// Archives an NSValue: its type, and then either its structure or a count and its serialized bytes.
// Base read garbage from a keyed archive, shared a buffer between threads, and could not read the
// geometry in its own older archives.
// EXTENDS: NSValue.m
// REPLACES: -[NSValue encodeWithCoder:]
// REPLACES: -[GSPlaceholderValue retain] -[GSPlaceholderValue release]
// WRAPS: -[NSValue initWithCoder:]
#import "coder.h"
#import "common/types/value-classes.h"

@interface NSValue (HeraldWrapped)
- (id)base_initWithCoder:(NSCoder *)coder;
@end

// Base wrote other forms before this version.
enum { kVersion = 3 };

static void encodeCounted(NSCoder *coder, const char *element, const void *bytes, unsigned count) {
  [coder encodeValueOfObjCType:@encode(unsigned) at:&count];
  [coder encodeArrayOfObjCType:element count:count at:bytes];
}

// The result has a zero after the bytes.
static NSData *decodeCounted(NSCoder *coder, const char *element) {
  unsigned count = 0;
  [coder decodeValueOfObjCType:@encode(unsigned) at:&count];
  // Unlike NSMutableData, this touches no memory for a false count.
  void *bytes = calloc(count + 1ul, 1);
  if (!bytes)
    [NSException raise:NSMallocException format:@"cannot allocate %u bytes for a value", count];
  NSData *data = [NSData dataWithBytesNoCopy:bytes length:count];
  if (count == 0)
    [NSException raise:NSInvalidArgumentException format:@"an archived value is empty"];
  [coder decodeArrayOfObjCType:element count:count at:bytes];
  return data;
}

static HeraldType *archivableType(const char *encoding) {
  HeraldType *type = [[HeraldType typeWithEncoding:encoding] checkedFor:"archive"];
  if (type->traits & kHasObject)
    [type refuse:"archive" because:"an NSValue does not own the objects in it"];
  return type;
}

// Reading allocates the strings in a value, and they last as long as it does.
static void ownStrings(NSValue *owner, HeraldType *type, char *value) {
  [type enumerateScalars:^(HeraldType *scalar, HeraldPlace place) {
    BOOL allocates = scalar->code == _C_CHARPTR || scalar->code == _C_PTR;
    void *memory = allocates ? *(void **)(value + place.earliest / CHAR_BIT) : NULL;
    if (memory)
      objc_setAssociatedObject(owner, memory, [NSData dataWithBytesNoCopy:memory length:1],
                               OBJC_ASSOCIATION_RETAIN);
  }];
}

// An unarchiver holds the placeholder for a while, and Base logged a warning each time.
@implementation GSPlaceholderValue (HeraldCoding)

- (id)retain {
  return self;
}

- (oneway void)release {
}

@end

@implementation NSValue (HeraldCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
  const char *encoding = self.objCType;
  void *value = [[NSMutableData dataWithLength:archivableType(encoding).length + 1] mutableBytes];
  [self getValue:value];
  encodeCounted(coder, @encode(signed char), encoding, strlen(encoding) + 1);
  const char *geometry = HeraldGeometryNamedBy(encoding);
  if (geometry && strcmp(geometry, encoding) == 0)
    return [coder encodeValueOfObjCType:encoding at:value];
  NSMutableData *serialized = [NSMutableData data];
  [serialized serializeDataAt:value ofObjCType:encoding context:nil];
  encodeCounted(coder, @encode(unsigned char), serialized.bytes, serialized.length);
}

- (id)initWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding && [coder versionForClassName:@"NSValue"] < kVersion)
    return [self base_initWithCoder:coder];
  [self release];
  const char *encoding = decodeCounted(coder, @encode(signed char)).bytes;
  const char *geometry = HeraldGeometryNamedBy(encoding);
  BOOL isStructure = geometry && coder.herald_isAtStructure;
  HeraldType *type = archivableType(isStructure ? geometry : encoding);
  void *value = [[NSMutableData dataWithLength:type.length + 1] mutableBytes];
  if (isStructure)
    [coder decodeValueOfObjCType:geometry at:value];
  else
    [decodeCounted(coder, @encode(unsigned char)) deserializeDataAt:value
                                                         ofObjCType:encoding
                                                           atCursor:&(unsigned){0}
                                                            context:nil];
  self = [[[NSValue valueClassWithObjCType:type->text] alloc] initWithBytes:value
                                                                   objCType:type->text];
  ownStrings(self, type, value);
  return self;
}

@end

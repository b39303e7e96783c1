// NSKeyedUnarchiver reads any value. Base refused structures and arrays, and lost its place at a
// selector.
// EXTENDS: NSKeyedUnarchiver.m
// WRAPS: -[NSKeyedUnarchiver decodeValueOfObjCType:at:]
// REPLACES: -[NSKeyedUnarchiver decodeArrayOfObjCType:count:at:]
#import "coder.h"
#import "keyed-values.h"
#import "secure-coding.h"

static const char *textIn(id object) {
  if (![object isKindOfClass:[NSData class]])
    return [object UTF8String];
  NSMutableData *text = [[object mutableCopy] autorelease];
  [text increaseLengthBy:1];
  return text.bytes;
}

// Base wrote a class as if it were an instance.
static Class classIn(id object) {
  if (![object isKindOfClass:[NSString class]])
    return [object class];
  Class cls = NSClassFromString(object);
  if (!cls)
    HeraldRefuseArchive(@"there is no class named %@", object);
  return cls;
}

static char signless(char code) { return code == _C_UCHR ? _C_CHR : code; }

@implementation NSKeyedUnarchiver (HeraldAnyType)

- (id)herald_entryAt:(unsigned)position {
  return [_keyMap objectForKey:[NSString stringWithFormat:@"$%u", position]];
}

- (BOOL)herald_isAtStructure {
  return [[self herald_entryAt:_cursor + 1] isKindOfClass:[NSNumber class]];
}

// Base left a key unused before a selector.
- (id)herald_decodeName {
  _cursor += ![self herald_entryAt:_cursor];
  return [self decodeObject];
}

- (void)decodeValueOfObjCType:(const char *)encoding at:(void *)value {
  encoding = HeraldUnqualified(encoding);
  if (*encoding == _C_CHARPTR)
    *(const char **)value = textIn([self herald_decodeName]);
  else if (*encoding == _C_SEL)
    *(SEL *)value = NSSelectorFromString([self herald_decodeName]);
  else if (*encoding == _C_CLASS)
    *(Class *)value = classIn([self decodeObject]);
  else if (*encoding != _C_STRUCT_B || HeraldPackedType(encoding))
    [self herald_decodeValue:value ofType:encoding];
  else
    HeraldTransferMembers(encoding, value, ^(const char *member, void *part) {
      [self decodeValueOfObjCType:member at:part];
    });
}

- (void)base_decodeArrayOfObjCType:(const char *)element count:(NSUInteger)count at:(void *)array {
  Class holderClass = [_NSKeyedCoderOldStyleArray class];
  _NSKeyedCoderOldStyleArray *holder = [self herald_alsoAllowing:[NSSet setWithObject:holderClass]
                                                          decode:^{
                                                            return [self decodeObject];
                                                          }];
  if (![holder isKindOfClass:holderClass] || signless(*holder.type) != signless(*element) ||
      holder.count != count)
    HeraldRefuseArchive(@"it has no array of %lu values of type '%c' here", count, *element);
  memcpy(array, holder.bytes, count * HeraldScalarSize(*element));
}

- (void)decodeArrayOfObjCType:(const char *)element count:(NSUInteger)count at:(void *)array {
  element = HeraldUnqualified(element);
  if (HeraldFitsOldStyleArray(element) || HeraldPackedType(element))
    return [self herald_decodeArray:array ofType:element count:count];
  NSUInteger found;
  [self decodeValueOfObjCType:@encode(NSUInteger) at:&found];
  if (found != count)
    HeraldRefuseArchive(@"it has an array of %lu values here, and not %lu", found, count);
  HeraldTransferElements(element, count, array, ^(const char *encoding, void *part) {
    [self decodeValueOfObjCType:encoding at:part];
  });
}

@end

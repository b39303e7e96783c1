// Sends each value either to Base's code for a coder or to the packed form. Base also failed on
// a qualifier, as in const char *.
#import "coder.h"

@implementation NSCoder (HeraldAnyType)

- (void)herald_pack:(const void *)value ofType:(HeraldType *)type {
  HeraldPack(type, value, ^(const char *encoding, void *part) {
    [self encodeValueOfObjCType:encoding at:part];
  });
}

- (void)herald_unpack:(void *)value ofType:(HeraldType *)type {
  HeraldUnpack(type, value, ^(const char *encoding, void *part) {
    [self decodeValueOfObjCType:encoding at:part];
  });
}

- (void)herald_encodeValue:(const void *)value ofType:(const char *)encoding {
  encoding = HeraldUnqualified(encoding);
  HeraldType *type = HeraldPackedType(encoding);
  if (type)
    return [self herald_pack:value ofType:type];
  HeraldCheckPointer(encoding, value);
  [self base_encodeValueOfObjCType:encoding at:value];
}

- (void)herald_decodeValue:(void *)value ofType:(const char *)encoding {
  encoding = HeraldUnqualified(encoding);
  HeraldType *type = HeraldPackedType(encoding);
  if (type)
    return [self herald_unpack:value ofType:type];
  [self base_decodeValueOfObjCType:encoding at:value];
}

- (void)herald_encodeArray:(const void *)array
                    ofType:(const char *)element
                     count:(NSUInteger)count {
  element = HeraldUnqualified(element);
  HeraldType *type = HeraldPackedArrayType(element, count);
  if (type)
    return [self herald_pack:array ofType:type];
  [self base_encodeArrayOfObjCType:element count:count at:array];
}

- (void)herald_decodeArray:(void *)array ofType:(const char *)element count:(NSUInteger)count {
  element = HeraldUnqualified(element);
  HeraldType *type = HeraldPackedArrayType(element, count);
  if (type)
    return [self herald_unpack:array ofType:type];
  [self base_decodeArrayOfObjCType:element count:count at:array];
}

- (BOOL)herald_isAtStructure {
  return YES;
}

@end

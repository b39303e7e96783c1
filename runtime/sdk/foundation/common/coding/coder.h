// What lets each of Base's coders take any type. A coder's mend wraps its methods for values and
// arrays, and defines them again with these macros.
#pragma once

#import "packing.h"

#import <Foundation/NSCoder.h>

@interface NSCoder (HeraldAnyType)
// These send the methods below, unless the type must be packed.
- (void)herald_encodeValue:(const void *)value ofType:(const char *)encoding;
- (void)herald_decodeValue:(void *)value ofType:(const char *)encoding;
- (void)herald_encodeArray:(const void *)array ofType:(const char *)element count:(NSUInteger)count;
- (void)herald_decodeArray:(void *)array ofType:(const char *)element count:(NSUInteger)count;

// Whether a structure comes next, rather than a count and bytes. A coder that cannot tell says yes.
- (BOOL)herald_isAtStructure;
@end

@interface NSCoder (HeraldWrapped)
- (void)base_encodeValueOfObjCType:(const char *)encoding at:(const void *)value;
- (void)base_decodeValueOfObjCType:(const char *)encoding at:(void *)value;
- (void)base_encodeArrayOfObjCType:(const char *)element
                             count:(NSUInteger)count
                                at:(const void *)array;
- (void)base_decodeArrayOfObjCType:(const char *)element count:(NSUInteger)count at:(void *)array;
@end

// clang-format off
#define HERALD_ENCODES_ANY_TYPE                                                                    \
  - (void)encodeValueOfObjCType:(const char *)type at:(const void *)value {                        \
    if (HeraldIsSimple(type))                                                                      \
      return [self base_encodeValueOfObjCType:type at:value];                                      \
    [self herald_encodeValue:value ofType:type];                                                   \
  }                                                                                                \
  - (void)encodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(const void *)array {\
    [self herald_encodeArray:array ofType:type count:count];                                       \
  }

#define HERALD_DECODES_ANY_TYPE                                                                    \
  - (void)decodeValueOfObjCType:(const char *)type at:(void *)value {                              \
    if (HeraldIsSimple(type))                                                                      \
      return [self base_decodeValueOfObjCType:type at:value];                                      \
    [self herald_decodeValue:value ofType:type];                                                   \
  }                                                                                                \
  - (void)decodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(void *)array {      \
    [self herald_decodeArray:array ofType:type count:count];                                       \
  }
// clang-format on

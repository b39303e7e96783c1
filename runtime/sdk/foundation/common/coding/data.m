// NSData serializes any type. Base also wrote garbage for a null string, wrote nothing for a null
// pointer, and read an array of ints over its own stack.
// EXTENDS: NSData.m
// REPLACES: -[NSData deserializeInts:count:atCursor:] -[NSData deserializeInts:count:atIndex:]
// WRAPS: -[NSData deserializeDataAt:ofObjCType:atCursor:context:]
// WRAPS: -[NSDataStatic deserializeDataAt:ofObjCType:atCursor:context:]
// WRAPS: -[NSMutableData serializeDataAt:ofObjCType:context:]
// WRAPS: -[NSMutableDataMalloc serializeDataAt:ofObjCType:context:]
#import "packing.h"

@interface NSData (HeraldWrapped)
- (void)base_deserializeDataAt:(void *)value
                    ofObjCType:(const char *)encoding
                      atCursor:(unsigned *)cursor
                       context:(id)context;
- (void)base_serializeDataAt:(const void *)value
                  ofObjCType:(const char *)encoding
                     context:(id)context;
@end

@implementation NSData (HeraldAnyType)

- (void)deserializeDataAt:(void *)value
               ofObjCType:(const char *)encoding
                 atCursor:(unsigned *)cursor
                  context:(id<NSObjCTypeSerializationCallBack>)context {
  if (!value || !encoding)
    return;
  encoding = HeraldUnqualified(encoding);
  HeraldType *type = HeraldIsSimple(encoding) ? nil : HeraldPackedType(encoding);
  if (!type)
    return [self base_deserializeDataAt:value ofObjCType:encoding atCursor:cursor context:context];
  HeraldUnpack(type, value, ^(const char *partEncoding, void *part) {
    [self deserializeDataAt:part ofObjCType:partEncoding atCursor:cursor context:context];
  });
}

- (void)deserializeInts:(int *)ints count:(unsigned)count atCursor:(unsigned *)cursor {
  for (unsigned index = 0; index < count; ++index)
    ints[index] = [self deserializeIntAtCursor:cursor];
}

- (void)deserializeInts:(int *)ints count:(unsigned)count atIndex:(unsigned)index {
  [self deserializeInts:ints count:count atCursor:&index];
}

@end

@implementation NSMutableData (HeraldAnyType)

- (void)serializeDataAt:(const void *)value
             ofObjCType:(const char *)encoding
                context:(id<NSObjCTypeSerializationCallBack>)context {
  if (!value || !encoding)
    return;
  encoding = HeraldUnqualified(encoding);
  if (HeraldIsSimple(encoding))
    return [self base_serializeDataAt:value ofObjCType:encoding context:context];
  HeraldType *type = HeraldPackedType(encoding);
  if (type)
    return HeraldPack(type, value, ^(const char *partEncoding, void *part) {
      [self serializeDataAt:part ofObjCType:partEncoding context:context];
    });
  if (*encoding == _C_CHARPTR && !*(char *const *)value)
    return [self serializeInt:-1];
  if (*encoding == _C_PTR && !*(void *const *)value)
    [[HeraldType typeWithEncoding:encoding] refuse:"serialize" because:"it is a null pointer"];
  HeraldCheckPointer(encoding, value);
  [self base_serializeDataAt:value ofObjCType:encoding context:context];
}

@end

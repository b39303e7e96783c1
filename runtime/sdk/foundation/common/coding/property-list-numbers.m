// A property list keeps a number exactly. Base lost an unsigned integer's top bit, a real's last
// digit, and all but 16 bits of a keyed archive's reference. A patch of this name has the rest.
// EXTENDS: NSPropertyList.m
// WRAPS: -[GSBinaryPLParser objectAtIndex:] -[GSBinaryPLGenerator storeNumber:]
// WRAPS: -[GSBinaryPLGenerator storeDictionary:]
#import <Foundation/NSDecimalNumber.h>
#import <math.h>

// In the binary format, only an integer of 16 bytes can be above LLONG_MAX.
typedef struct __attribute__((packed)) {
  unsigned char marker;
  uint64_t high, low;
} WideInteger;

typedef struct __attribute__((packed)) {
  unsigned char marker;
  uint32_t index;
} WideReference;

enum { kWideIntegerMarker = 0x14, kWideReferenceMarker = 0x83 };

@implementation GSBinaryPLParser (HeraldNumbers)

- (id)herald_referenceAt:(unsigned)offset {
  WideReference stored;
  [data getBytes:&stored range:NSMakeRange(offset, sizeof stored)];
  return @{@"CF$UID" : [NSNumber numberWithUnsignedInt:NSSwapBigIntToHost(stored.index)]};
}

- (id)herald_integerAt:(unsigned)offset {
  WideInteger stored;
  [data getBytes:&stored range:NSMakeRange(offset, sizeof stored)];
  uint64_t value = NSSwapBigLongLongToHost(stored.low);
  if (stored.high == 0)
    return [NSNumber numberWithUnsignedLongLong:value];
  if (stored.high != UINT64_MAX || value <= LLONG_MAX)
    [NSException raise:NSInvalidArgumentException format:@"an integer does not fit in 64 bits"];
  return [NSNumber numberWithLongLong:value];
}

- (id)objectAtIndex:(NSUInteger)index {
  unsigned offset = [self offsetForIndex:index];
  switch (offset < _length ? _bytes[offset] : 0) {
  case kWideIntegerMarker:
    return [self herald_integerAt:offset];
  case kWideReferenceMarker:
    return [self herald_referenceAt:offset];
  default:
    return [self base_objectAtIndex:index];
  }
}

@end

@implementation GSBinaryPLGenerator (HeraldNumbers)

- (void)storeDictionary:(NSDictionary *)dictionary {
  unsigned index = [dictionary[@"CF$UID"] intValue];
  if (index <= USHRT_MAX)
    return [self base_storeDictionary:dictionary];
  WideReference stored = {kWideReferenceMarker, NSSwapHostIntToBig(index)};
  [dest appendBytes:&stored length:sizeof stored];
}

- (void)storeNumber:(NSNumber *)number {
  if (!strchr("LQ", *number.objCType) || number.unsignedLongLongValue <= LLONG_MAX)
    return [self base_storeNumber:number];
  WideInteger stored = {kWideIntegerMarker, 0,
                        NSSwapHostLongLongToBig(number.unsignedLongLongValue)};
  [dest appendBytes:&stored length:sizeof stored];
}

@end

@implementation NSNumber (HeraldPropertyList)

// The usual text has one digit too few for some doubles.
- (NSString *)herald_exactText {
  NSString *text = self.stringValue;
  BOOL isFloat = *self.objCType == _C_FLT;
  double value = self.doubleValue, read = strtod(text.UTF8String, NULL);
  if (!isfinite(value) || (isFloat ? (float)read : read) == value ||
      [self isKindOfClass:[NSDecimalNumber class]])
    return text;
  return [NSString stringWithFormat:isFloat ? @"%.9g" : @"%.17g", value];
}

@end

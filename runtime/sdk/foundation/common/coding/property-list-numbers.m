// A property list keeps a number exactly. Base lost an unsigned integer's top bit, a real's last
// digit, and the sign of zero. property-list-numbers.patch has the rest.
// EXTENDS: NSPropertyList.m
// WRAPS: -[GSBinaryPLParser objectAtIndex:] -[GSBinaryPLGenerator storeNumber:] isEqualFunc
#import <Foundation/NSDecimalNumber.h>
#import <math.h>

// In the binary format, only an integer of 16 bytes can be above LLONG_MAX.
typedef struct __attribute__((packed)) {
  unsigned char marker;
  uint64_t high, low;
} WideInteger;

enum { kWideIntegerMarker = 0x14 };

static BOOL isEqualFunc(const void *one, const void *other, NSUInteger (*size)(const void *)) {
  return base_isEqualFunc(one, other, size) &&
         (![(id)one isKindOfClass:NSNumberClass] ||
          !signbit([(id)one doubleValue]) == !signbit([(id)other doubleValue]));
}

@implementation GSBinaryPLParser (HeraldNumbers)

- (id)objectAtIndex:(NSUInteger)index {
  unsigned offset = [self offsetForIndex:index];
  if (offset >= _length || _bytes[offset] != kWideIntegerMarker)
    return [self base_objectAtIndex:index];
  WideInteger stored;
  [data getBytes:&stored range:NSMakeRange(offset, sizeof stored)];
  uint64_t value = NSSwapBigLongLongToHost(stored.low);
  if (stored.high == 0)
    return [NSNumber numberWithUnsignedLongLong:value];
  if (stored.high != UINT64_MAX || value <= LLONG_MAX)
    [NSException raise:NSInvalidArgumentException format:@"an integer does not fit in 64 bits"];
  return [NSNumber numberWithLongLong:value];
}

@end

@implementation GSBinaryPLGenerator (HeraldNumbers)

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

// A decimal number gives and takes 64-bit integers exactly. Base passed them through a double.
// EXTENDS: NSDecimalNumber.m
// REPLACES: -[NSDecimalNumber longValue] -[NSDecimalNumber unsignedLongValue]
// REPLACES: -[NSDecimalNumber longLongValue] -[NSDecimalNumber unsignedLongLongValue]
// REPLACES: -[NSDecimalNumber integerValue] -[NSDecimalNumber unsignedIntegerValue]
// REPLACES: -[NSNumber decimalValue]

// The whole part, modulo 2 to the 64th.
static unsigned long long wholePart(const NSDecimal *number) {
  unsigned long long value = 0;
  for (int index = 0; number->validNumber && index < number->length + number->exponent; ++index)
    value = value * 10 + (index < number->length ? number->cMantissa[index] : 0);
  return number->isNegative ? -value : value;
}

#define WHOLE_PART_AS(Type, name)                                                                  \
  -(Type)name {                                                                                    \
    return wholePart(&data);                                                                       \
  }

@implementation NSDecimalNumber (HeraldIntegers)
WHOLE_PART_AS(long, longValue)
WHOLE_PART_AS(long long, longLongValue)
WHOLE_PART_AS(NSInteger, integerValue)
WHOLE_PART_AS(unsigned long, unsignedLongValue)
WHOLE_PART_AS(unsigned long long, unsignedLongLongValue)
WHOLE_PART_AS(NSUInteger, unsignedIntegerValue)
@end

@implementation NSNumber (HeraldIntegers)

- (NSDecimal)decimalValue {
  char code = *self.objCType;
  union {
    double real;
    long long whole;
  } value = {.real = self.doubleValue};
  const char *encoding = @encode(double);
  if (code != _C_FLT && code != _C_DBL) {
    value.whole = self.longLongValue;
    encoding = isupper(code) ? @encode(unsigned long long) : @encode(long long);
  }
  return [[[[NSDecimalNumber alloc] initWithBytes:&value
                                         objCType:encoding] autorelease] decimalValue];
}

@end

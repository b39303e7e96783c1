// A Mac's decimal is not a number if it is negative and has no digits, and programs test for that.
// EXTENDS: NSDecimalNumber.m
// WRAPS: -[NSDecimalNumber decimalValue]

@interface NSDecimalNumber (HeraldWrappedValue)
- (NSDecimal)base_decimalValue;
@end

@implementation NSDecimalNumber (HeraldNotANumber)

- (NSDecimal)decimalValue {
  NSDecimal value = [self base_decimalValue];
  if (!value.validNumber)
    value.length = 0;
  if (value.length == 0)
    value.isNegative = !value.validNumber;
  return value;
}

@end

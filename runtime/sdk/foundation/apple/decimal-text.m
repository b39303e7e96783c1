// A decimal number is written without an exponent, as on a Mac.
// EXTENDS: NSDecimal.m
// REPLACES: GSDecimalString

static NSString *GSDecimalString(const GSDecimal *number, NSDictionary *locale) {
  if (!number->validNumber)
    return @"NaN";
  if (number->length == 0)
    return @"0";
  NSMutableString *text = [NSMutableString stringWithString:number->isNegative ? @"-" : @""];
  int point = number->length + number->exponent;
  for (int index = MIN(point - 1, 0); index < MAX(point, number->length); ++index) {
    if (index == point)
      [text appendString:[locale objectForKey:NSDecimalSeparator] ?: @"."];
    [text appendFormat:@"%d", index >= 0 && index < number->length ? number->cMantissa[index] : 0];
  }
  return text;
}

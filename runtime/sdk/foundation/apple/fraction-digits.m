// A number formatter shows as many decimals as its style has. Base gave every style none, so that
// a price lost its cents.
// EXTENDS: NSNumberFormatter.m
// WRAPS: -[NSNumberFormatter init] -[NSNumberFormatter _resetUNumberFormat]

@interface NSNumberFormatter (HeraldWrapped)
- (id)base_init;
- (void)base__resetUNumberFormat;
@end

// Base's -init calls the superclass's.
#pragma clang diagnostic ignored "-Wobjc-designated-initializers"
@implementation NSNumberFormatter (HeraldFractionDigits)

- (id)init {
  self = [self base_init];
  if (self)
    internal->_attributes[UNUM_MAX_FRACTION_DIGITS] = -1;
  return self;
}

- (void)_resetUNumberFormat {
  [self base__resetUNumberFormat];
  if (internal->_formatter && internal->_style == NSNumberFormatterNoStyle &&
      internal->_attributes[UNUM_MAX_FRACTION_DIGITS] < 0)
    unum_setAttribute(internal->_formatter, UNUM_MAX_FRACTION_DIGITS,
                      MAX(0, internal->_attributes[UNUM_MIN_FRACTION_DIGITS]));
}

@end

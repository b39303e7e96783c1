// As on a Mac, NSFormatter's methods read a date format as the rest of NSDateFormatter does. Base
// took it for one of strftime's, even without the behaviour of Mac OS X 10.0.
// EXTENDS: NSDateFormatter.m
// WRAPS: -[NSDateFormatter stringForObjectValue:]
// WRAPS: -[NSDateFormatter getObjectValue:forString:errorDescription:]

@implementation NSDateFormatter (HeraldPatterns)

// An unarchived formatter has only its old-style format.
- (BOOL)herald_usesPatterns {
  return self.formatterBehavior != NSDateFormatterBehavior10_0 && internal->_formatter;
}

- (NSString *)stringForObjectValue:(id)object {
  if (!self.herald_usesPatterns)
    return [self base_stringForObjectValue:object];
  return [object isKindOfClass:[NSDate class]] ? [self stringFromDate:object] : nil;
}

- (BOOL)getObjectValue:(id *)object forString:(NSString *)text errorDescription:(NSString **)error {
  if (!self.herald_usesPatterns)
    return [self base_getObjectValue:object forString:text errorDescription:error];
  NSDate *date = [self dateFromString:text];
  if (date && object)
    *object = date;
  if (!date && error)
    *error = @"The text is not a date in this format.";
  return date != nil;
}

@end

// A date formatter takes the fields that its text lacks from its default date, and can be given
// its own words for the halves of the day. Base's setters for these do nothing.
// EXTENDS: NSDateFormatter.m
// REPLACES: -[NSDateFormatter defaultDate] -[NSDateFormatter setDefaultDate:]
// REPLACES: -[NSDateFormatter setAMSymbol:] -[NSDateFormatter setPMSymbol:]
// REPLACES: -[NSDateFormatter getObjectValue:forString:range:error:]
// WRAPS: -[NSDateFormatter dateFromString:]
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSData.h>
#import <Foundation/NSError.h>

@interface NSDateFormatter (HeraldWrappedParsing)
- (NSDate *)base_dateFromString:(NSString *)text;
@end

static char defaultDateKey;

@implementation NSDateFormatter (HeraldDefaultDate)

- (NSDate *)defaultDate {
  return objc_getAssociatedObject(self, &defaultDateKey);
}

- (void)setDefaultDate:(NSDate *)date {
  objc_setAssociatedObject(self, &defaultDateKey, date, OBJC_ASSOCIATION_COPY);
}

- (void)setAMSymbol:(NSString *)symbol {
  [self _setSymbols:@[ symbol, self.PMSymbol ]:UDAT_AM_PMS];
}

- (void)setPMSymbol:(NSString *)symbol {
  [self _setSymbols:@[ self.AMSymbol, symbol ]:UDAT_AM_PMS];
}

// Shortens the range to the part of it that was read.
- (NSDate *)herald_dateFromString:(NSString *)text range:(NSRange *)range {
  if (!internal->_formatter)
    return nil;
  UChar *characters = [[NSMutableData dataWithLength:(range->length + 1) * 2] mutableBytes];
  [text getCharacters:characters range:*range];
  UErrorCode status = U_ZERO_ERROR;
  UCalendar *calendar = ucal_clone(udat_getCalendar(internal->_formatter), &status);
  ucal_clear(calendar);
  if (self.defaultDate)
    ucal_setMillis(calendar, self.defaultDate.timeIntervalSince1970 * 1000, &status);
  int32_t length = 0;
  udat_parseCalendar(internal->_formatter, calendar, characters, range->length, &length, &status);
  UDate time = ucal_getMillis(calendar, &status);
  ucal_close(calendar);
  if (U_FAILURE(status))
    return nil;
  range->length = length;
  return [NSDate dateWithTimeIntervalSince1970:time / 1000];
}

- (NSDate *)dateFromString:(NSString *)text {
  return self.defaultDate ? [self herald_dateFromString:text range:&(NSRange){0, text.length}]
                          : [self base_dateFromString:text];
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)text
                 range:(inout NSRange *)range
                 error:(out NSError **)error {
  NSDate *date = [self herald_dateFromString:text range:range ?: &(NSRange){0, text.length}];
  if (date && object)
    *object = date;
  if (!date && error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSFormattingError userInfo:nil];
  return date != nil;
}

@end

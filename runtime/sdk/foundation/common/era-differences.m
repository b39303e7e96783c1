// The difference between two dates may include eras. ICU cannot count those by stepping, as it does
// the other units, so Base gives nil.
// EXTENDS: NSCalendar.m
// WRAPS: -[NSCalendar components:fromDate:toDate:options:]

@implementation NSCalendar (HeraldEraDifferences)

- (NSDateComponents *)components:(NSUInteger)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSUInteger)options {
  NSDateComponents *difference = [self base_components:units & ~NSCalendarUnitEra
                                              fromDate:start
                                                toDate:end
                                               options:options];
  // Eras have no fixed length, so the other units hold the whole of the difference.
  if (units & NSCalendarUnitEra)
    [difference setEra:units != NSCalendarUnitEra
                           ? 0
                           : [[self components:NSCalendarUnitEra fromDate:end] era] -
                                 [[self components:NSCalendarUnitEra fromDate:start] era]];
  return difference;
}

@end

// The days, weeks and other units that hold a date. Base's methods for these give zero.
#import <Foundation/NSCalendar.h>
#import <Foundation/NSTimeZone.h>
#import <Foundation/NSValue.h>
#import <unicode/ucal.h>

@interface NSCalendar (PrivateMethods)
- (UCalendar *)_openCalendarFor:(NSTimeZone *)zone;
- (NSRange)minimumRangeofUnit:(NSCalendarUnit)unit;
@end

// What ICU's calendar does after an error is harmless, so only the final result is checked.
typedef struct {
  UCalendar *icu;
  UErrorCode status;
} Cursor;

static void closeCursor(Cursor *cursor) { ucal_close(cursor->icu); }
#define CURSOR __attribute__((cleanup(closeCursor))) Cursor

static Cursor openCursor(NSCalendar *calendar, NSDate *date) {
  Cursor cursor = {[calendar _openCalendarFor:calendar.timeZone]};
  ucal_setAttribute(cursor.icu, UCAL_FIRST_DAY_OF_WEEK, (int32_t)calendar.firstWeekday);
  ucal_setAttribute(cursor.icu, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK,
                    (int32_t)calendar.minimumDaysInFirstWeek);
  // A day whose midnight the clocks skip begins when they have been put forward.
  ucal_setAttribute(cursor.icu, UCAL_SKIPPED_WALL_TIME, UCAL_WALLTIME_NEXT_VALID);
  ucal_setAttribute(cursor.icu, UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
  ucal_setMillis(cursor.icu, floor(date.timeIntervalSince1970 * 1000), &cursor.status);
  return cursor;
}

static int32_t get(Cursor *cursor, UCalendarDateFields field) {
  return ucal_get(cursor->icu, field, &cursor->status);
}

static void add(Cursor *cursor, UCalendarDateFields field, int32_t amount) {
  ucal_add(cursor->icu, field, amount, &cursor->status);
}

static NSDate *dateOf(Cursor *cursor) {
  UDate time = ucal_getMillis(cursor->icu, &cursor->status);
  return U_SUCCESS(cursor->status) ? [NSDate dateWithTimeIntervalSince1970:time / 1000] : nil;
}

static BOOL isWeek(NSCalendarUnit unit) {
  return (unit & (NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth | NSWeekCalendarUnit)) != 0;
}

static BOOL isDay(NSCalendarUnit unit) {
  return (unit & (NSCalendarUnitDay | NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal)) != 0;
}

// This is zero for a unit whose length varies.
static int32_t secondsIn(NSCalendarUnit unit) {
  return unit == NSCalendarUnitHour     ? 3600
         : unit == NSCalendarUnitMinute ? 60
                                        : unit == NSCalendarUnitSecond;
}

// Moves to the start of the unit that holds the cursor's date, or of the one after it.
static BOOL moveToStart(Cursor *cursor, NSCalendarUnit unit, BOOL isNext) {
  int32_t milliseconds = 1000 * secondsIn(unit);
  if (milliseconds) {
    int32_t past = get(cursor, UCAL_MILLISECONDS_IN_DAY) % milliseconds;
    add(cursor, UCAL_MILLISECOND, isNext * milliseconds - past);
    return YES;
  }
  // Days are counted at noon, which no change of the clocks touches.
  ucal_set(cursor->icu, UCAL_HOUR_OF_DAY, 12);
  if (unit == NSCalendarUnitYear) {
    add(cursor, UCAL_EXTENDED_YEAR, isNext);
    add(cursor, UCAL_DATE, 1 - get(cursor, UCAL_DAY_OF_YEAR));
  } else if (unit == NSCalendarUnitMonth || unit == NSCalendarUnitQuarter) {
    int32_t months = unit == NSCalendarUnitMonth ? 1 : 3;
    add(cursor, UCAL_MONTH, isNext * months - get(cursor, UCAL_MONTH) % months);
    add(cursor, UCAL_DATE, 1 - get(cursor, UCAL_DATE));
  } else if (isWeek(unit)) {
    add(cursor, UCAL_DATE, isNext * 7 + 1 - get(cursor, UCAL_DOW_LOCAL));
  } else if (isDay(unit)) {
    add(cursor, UCAL_DATE, isNext);
  } else {
    return NO;
  }
  for (UCalendarDateFields field = UCAL_HOUR_OF_DAY; field <= UCAL_MILLISECOND; ++field)
    ucal_set(cursor->icu, field, 0);
  return YES;
}

static NSDate *boundary(NSCalendar *calendar, NSCalendarUnit unit, NSDate *date, BOOL isNext) {
  CURSOR cursor = openCursor(calendar, date);
  return date && moveToStart(&cursor, unit, isNext) ? dateOf(&cursor) : nil;
}

static NSInteger dayNumber(NSCalendar *calendar, NSDate *date) {
  CURSOR cursor = openCursor(calendar, date);
  return get(&cursor, UCAL_JULIAN_DAY);
}

@implementation NSCalendar (HeraldUnits)

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
  return [self minimumRangeofUnit:unit];
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(out NSDate **)start
           interval:(out NSTimeInterval *)length
            forDate:(NSDate *)date {
  NSDate *first = boundary(self, unit, date, NO);
  if (first && start)
    *start = first;
  if (first && length)
    *length = [boundary(self, unit, date, YES) timeIntervalSinceDate:first];
  return first != nil;
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller
                inUnit:(NSCalendarUnit)larger
               forDate:(NSDate *)date {
  NSDate *first = boundary(self, larger, date, NO);
  NSDate *last = [boundary(self, larger, date, YES) dateByAddingTimeInterval:-1];
  if (!first || smaller == larger)
    return NSMakeRange(NSNotFound, NSNotFound);
  if (secondsIn(smaller) || smaller == NSCalendarUnitWeekday)
    return [self maximumRangeOfUnit:smaller];
  // The first days of a year may be in the last week of another, so these are counted.
  if (larger == NSCalendarUnitYear && (smaller == NSCalendarUnitDay || isWeek(smaller)))
    return NSMakeRange(1, [self ordinalityOfUnit:smaller inUnit:larger forDate:last]);
  if (isWeek(smaller) && larger == NSCalendarUnitMonth) {
    NSInteger week =
        [self component:smaller == NSWeekCalendarUnit ? NSCalendarUnitWeekOfMonth : smaller
               fromDate:first];
    return NSMakeRange(week, [self ordinalityOfUnit:smaller inUnit:larger forDate:last]);
  }
  NSInteger least = [self component:smaller fromDate:first];
  NSInteger most = [self component:smaller fromDate:last];
  // A week may run over the end of a month.
  if (most < least)
    return NSMakeRange(least, [self ordinalityOfUnit:smaller inUnit:larger forDate:last]);
  return NSMakeRange(least, most - least + 1);
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date {
  NSDate *start = boundary(self, larger, date, NO);
  if (larger == NSCalendarUnitEra) {
    if (smaller == NSCalendarUnitYear)
      return [self component:smaller fromDate:date];
    NSInteger era = [self component:larger fromDate:date];
    start = [self dateWithEra:era year:1 month:1 day:1 hour:0 minute:0 second:0 nanosecond:0];
  }
  if (!start)
    return NSNotFound;
  if (secondsIn(smaller))
    return [date timeIntervalSinceDate:start] / secondsIn(smaller) + 1;
  NSInteger days = dayNumber(self, date) - dayNumber(self, start);
  if (smaller == NSCalendarUnitDay || (isDay(smaller) && isWeek(larger)))
    return days + 1;
  if (isDay(smaller))
    return days / 7 + 1;
  if (isWeek(smaller))
    return (dayNumber(self, date) - dayNumber(self, boundary(self, smaller, start, NO))) / 7 + 1;
  if (smaller != NSCalendarUnitMonth && smaller != NSCalendarUnitQuarter)
    return NSNotFound;
  NSInteger months =
      [self components:NSCalendarUnitMonth fromDate:start toDate:date options:0].month;
  return months / (smaller == NSCalendarUnitMonth ? 1 : 3) + 1;
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
  return boundary(self, NSCalendarUnitDay, date, NO);
}

- (NSComparisonResult)compareDate:(NSDate *)date
                           toDate:(NSDate *)other
                toUnitGranularity:(NSCalendarUnit)unit {
  if (unit == NSCalendarUnitEra)
    return [@([self component:unit fromDate:date]) compare:@([self component:unit fromDate:other])];
  return [boundary(self, unit, date, NO) ?: date compare:boundary(self, unit, other, NO) ?: other];
}

- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
  return [self compareDate:date toDate:other toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other {
  return dayNumber(self, date) == dayNumber(self, other);
}

- (BOOL)isDateInToday:(NSDate *)date {
  return [self isDate:date inSameDayAsDate:NSDate.now];
}

- (BOOL)isDateInYesterday:(NSDate *)date {
  return dayNumber(self, date) == dayNumber(self, NSDate.now) - 1;
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
  return dayNumber(self, date) == dayNumber(self, NSDate.now) + 1;
}

- (BOOL)isDateInWeekend:(NSDate *)date {
  CURSOR cursor = openCursor(self, date);
  return ucal_isWeekend(cursor.icu, date.timeIntervalSince1970 * 1000, &cursor.status);
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
  NSDateComponents *amount = [NSDateComponents new];
  if (unit == NSCalendarUnitQuarter)
    amount.month = 3 * value;
  else
    [amount setValue:value forComponent:unit];
  return [self dateByAddingComponents:amount toDate:date options:options];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  CURSOR cursor = openCursor(self, date);
  ucal_set(cursor.icu, UCAL_HOUR_OF_DAY, (int32_t)hour);
  ucal_set(cursor.icu, UCAL_MINUTE, (int32_t)minute);
  ucal_set(cursor.icu, UCAL_SECOND, (int32_t)second);
  ucal_set(cursor.icu, UCAL_MILLISECOND, 0);
  return dateOf(&cursor);
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  NSDateComponents *parts = [NSDateComponents new];
  parts.era = era;
  parts.year = year;
  parts.month = month;
  parts.day = day;
  parts.hour = hour;
  parts.minute = minute;
  parts.second = second;
  parts.nanosecond = nanosecond;
  return [self dateFromComponents:parts];
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
  NSCalendar *there = [self copy];
  there.timeZone = zone;
  NSDateComponents *parts = [there components:NSUIntegerMax fromDate:date];
  parts.calendar = there;
  parts.timeZone = zone;
  return parts;
}

@end

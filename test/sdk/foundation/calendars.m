// A calendar knows the units that hold a date, also where the clocks change.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

static NSCalendar *calendar;

static NSDate *at(int year, int month, int day, int hour) {
  return [calendar dateWithEra:1
                          year:year
                         month:month
                           day:day
                          hour:hour
                        minute:30
                        second:15
                    nanosecond:0];
}

static NSString *shown(NSDate *date) {
  NSDateComponents *c = [calendar componentsInTimeZone:calendar.timeZone fromDate:date];
  return
      [NSString stringWithFormat:@"%ld-%ld-%ld %ld:%ld", c.year, c.month, c.day, c.hour, c.minute];
}

static void showUnit(NSCalendarUnit unit, NSDate *date) {
  NSDate *start;
  NSTimeInterval length;
  [calendar rangeOfUnit:unit startDate:&start interval:&length forDate:date];
  print(@"%@ for %g hours", shown(start), length / 3600);
}

static void showPlace(NSCalendarUnit smaller, NSCalendarUnit larger, NSDate *date) {
  NSRange range = [calendar rangeOfUnit:smaller inUnit:larger forDate:date];
  print(@"%lu of %lu from %lu", [calendar ordinalityOfUnit:smaller inUnit:larger forDate:date],
        range.length, range.location);
}

int main(void) {
  @autoreleasepool {
    calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"America/Sao_Paulo"];
    calendar.firstWeekday = 2;
    // This day had no midnight there.
    showUnit(NSCalendarUnitDay, at(2018, 11, 4, 15)); // CHECK: 2018-11-4 1:0 for 23 hours
    NSDate *leap = at(2024, 2, 29, 15);
    showUnit(NSCalendarUnitHour, leap); // CHECK: 2024-2-29 15:0 for 1 hours
    showUnit(NSCalendarUnitWeekOfYear, leap); // CHECK: 2024-2-26 0:0 for 168 hours
    showUnit(NSCalendarUnitMonth, leap); // CHECK: 2024-2-1 0:0 for 696 hours
    showUnit(NSCalendarUnitQuarter, leap); // CHECK: 2024-1-1 0:0 for 2184 hours
    showUnit(NSCalendarUnitYear, leap); // CHECK: 2024-1-1 0:0 for 8784 hours
    showPlace(NSCalendarUnitDay, NSCalendarUnitMonth, leap); // CHECK: 29 of 29 from 1
    showPlace(NSCalendarUnitDay, NSCalendarUnitYear, leap); // CHECK: 60 of 366 from 1
    showPlace(NSCalendarUnitMonth, NSCalendarUnitYear, leap); // CHECK: 2 of 12 from 1
    showPlace(NSCalendarUnitHour, NSCalendarUnitDay, leap); // CHECK: 16 of 24 from 0
    showPlace(NSCalendarUnitWeekday, NSCalendarUnitWeekOfYear, leap); // CHECK: 4 of 7 from 1
    showPlace(NSCalendarUnitWeekOfMonth, NSCalendarUnitMonth, leap); // CHECK: 5 of 5 from 1
    print(@"%lu", [calendar minimumRangeOfUnit:NSCalendarUnitDay].length); // CHECK: 28

    print(@"%@, %@, %@", shown([calendar startOfDayForDate:leap]),
          shown([calendar dateByAddingUnit:NSCalendarUnitYear value:1 toDate:leap options:0]),
          shown([calendar dateBySettingHour:7 minute:5 second:0 ofDate:leap options:0]));
    // CHECK: 2024-2-29 0:0, 2025-2-28 15:30, 2024-2-29 7:5
    print(@"%d %d %ld %d %d", [calendar isDate:leap inSameDayAsDate:at(2024, 2, 29, 23)],
          [calendar isDate:leap
                    equalToDate:at(2024, 2, 1, 0)
              toUnitGranularity:NSCalendarUnitMonth],
          [calendar compareDate:leap
                         toDate:at(2024, 3, 1, 0)
              toUnitGranularity:NSCalendarUnitMonth],
          [calendar isDateInWeekend:leap], [calendar isDateInWeekend:at(2024, 3, 2, 9)]);
    // CHECK: 1 1 -1 0 1
    print(@"%d %d %d", [calendar isDateInToday:leap], [calendar isDateInYesterday:leap],
          [calendar isDateInTomorrow:leap]);
    // CHECK: 0 0 0
    // Midnight may pass during these calls, and each date is then a day older.
    NSDate *now = NSDate.now;
    NSDate *later = [calendar dateByAddingUnit:NSCalendarUnitDay value:1 toDate:now options:0];
    print(@"%d %d", [calendar isDateInToday:now] || [calendar isDateInYesterday:now],
          [calendar isDateInTomorrow:later] || [calendar isDateInToday:later]);
    // CHECK: 1 1

    NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    print(@"%@ %@ %@ %@ %d %@", german.decimalSeparator, german.groupingSeparator,
          german.currencyCode, german.currencySymbol, german.usesMetricSystem,
          german.calendarIdentifier);
    // CHECK: , . EUR € 1 gregorian
    print(@"%@, %@, %@", [german localizedStringForLanguageCode:@"fr"],
          [german localizedStringForCountryCode:@"FR"],
          [german localizedStringForLocaleIdentifier:@"en_GB"]);
    // CHECK: Französisch, Frankreich, Englisch (Vereinigtes Königreich)
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.locale = german;
    formatter.timeZone = calendar.timeZone;
    [formatter setLocalizedDateFormatFromTemplate:@"MMMMd"];
    print(@"%@", [formatter stringFromDate:leap]); // CHECK: 29. Februar

    formatter.dateFormat = @"h:mm a";
    formatter.AMSymbol = @"early";
    formatter.PMSymbol = @"late";
    formatter.defaultDate = leap;
    print(@"%@", shown([formatter dateFromString:@"9:05 late"])); // CHECK: 2024-2-29 21:5
    NSRange range = {3, 14};
    NSDate *found;
    [formatter getObjectValue:&found forString:@"at 7:10 early, ok" range:&range error:NULL];
    print(@"%@ %lu", shown(found), range.length); // CHECK: 2024-2-29 7:10 10
  }
}

// Dates, calendars and locales.

// EXTENDS: NSDate.h
// REMOVES: NSTimeIntervalSince1970
#define NSTimeIntervalSince1970 978307200.0

// EXTENDS: NSTimeZone.h
@interface NSTimeZone () <NSCopying>
@property(class, readonly) NSArray<NSString *> *knownTimeZoneNames;
@end

// EXTENDS: NSCalendar.h
// REMOVES: -[NSCalendar minimumRangeofUnit:]
@interface NSCalendar (HeraldUnits)
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(out NSDate **)start
           interval:(out NSTimeInterval *)length
            forDate:(NSDate *)date;
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;
- (NSComparisonResult)compareDate:(NSDate *)date
                           toDate:(NSDate *)other
                toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInWeekend:(NSDate *)date;
- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options;
- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options;
- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date;
@end

// EXTENDS: NSDateFormatter.h
@interface NSDateFormatter (HeraldTemplates)
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;
@end

// EXTENDS: NSLocale.h
@interface NSLocale ()
@property(class, readonly) NSArray<NSString *> *preferredLanguages;
@property(class, readonly) NSArray<NSString *> *availableLocaleIdentifiers;
@end

@interface NSLocale (HeraldParts)
@property(readonly) NSString *calendarIdentifier;
@property(readonly) NSString *currencyCode;
@property(readonly) NSString *currencySymbol;
@property(readonly) NSString *decimalSeparator;
@property(readonly) NSString *groupingSeparator;
@property(readonly) BOOL usesMetricSystem;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier;
- (NSString *)localizedStringForLanguageCode:(NSString *)code;
- (NSString *)localizedStringForCountryCode:(NSString *)code;
@end

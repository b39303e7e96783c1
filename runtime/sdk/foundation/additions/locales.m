// Short ways of asking a locale.
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

@implementation NSLocale (HeraldParts)

- (NSString *)calendarIdentifier {
  return [self objectForKey:NSLocaleCalendarIdentifier] ?: NSGregorianCalendar;
}

- (NSString *)currencyCode {
  return [self objectForKey:NSLocaleCurrencyCode];
}

- (NSString *)currencySymbol {
  return [self objectForKey:NSLocaleCurrencySymbol];
}

- (NSString *)decimalSeparator {
  return [self objectForKey:NSLocaleDecimalSeparator];
}

- (NSString *)groupingSeparator {
  return [self objectForKey:NSLocaleGroupingSeparator];
}

- (BOOL)usesMetricSystem {
  return [[self objectForKey:NSLocaleUsesMetricSystem] boolValue];
}

- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier {
  return [self displayNameForKey:NSLocaleIdentifier value:identifier];
}

- (NSString *)localizedStringForLanguageCode:(NSString *)code {
  return [self displayNameForKey:NSLocaleLanguageCode value:code];
}

- (NSString *)localizedStringForCountryCode:(NSString *)code {
  return [self displayNameForKey:NSLocaleCountryCode value:[@"_" stringByAppendingString:code]];
}

@end

@implementation NSDateFormatter (HeraldTemplates)

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
  self.dateFormat = [NSDateFormatter dateFormatFromTemplate:fields options:0 locale:self.locale];
}

@end

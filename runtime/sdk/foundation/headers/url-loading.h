// EXTENDS: NSURLResponse.h

@interface NSHTTPURLResponse ()
- (nullable NSString *)valueForHTTPHeaderField:(nonnull NSString *)field;
@end

// EXTENDS: NSHTTPCookieStorage.h

@class NSDate;

@interface NSHTTPCookieStorage ()
- (void)removeCookiesSinceDate:(nonnull NSDate *)date;
@end

// Responses and cookies, as NSURLSession's users ask for them.

// EXTENDS: NSURLResponse.h

@interface NSHTTPURLResponse ()
- (nullable NSString *)valueForHTTPHeaderField:(nonnull NSString *)field;
@end

// EXTENDS: NSHTTPCookieStorage.h

@class NSDate;

@interface NSHTTPCookieStorage ()
- (void)removeCookiesSinceDate:(nonnull NSDate *)date;
@end

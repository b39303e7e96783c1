// The names that a Mac gives to strings of one purpose.

// EXTENDS: NSObjCRuntime.h
typedef NSString *NSRunLoopMode;

// EXTENDS: NSError.h
typedef NSString *NSErrorUserInfoKey;

// EXTENDS: NSFileManager.h
typedef NSString *NSFileAttributeKey;
typedef NSString *NSFileAttributeType;

// EXTENDS: NSURL.h
typedef NSString *NSURLResourceKey;
typedef NSString *NSURLFileResourceType;

// EXTENDS: NSLocale.h
typedef NSString *NSLocaleKey;

// EXTENDS: NSCalendar.h
typedef NSString *NSCalendarIdentifier;

// EXTENDS: NSValueTransformer.h
typedef NSString *NSValueTransformerName;

// EXTENDS: NSKeyValueCoding.h
typedef NSString *NSKeyValueOperator;

// EXTENDS: NSHTTPCookie.h
typedef NSString *NSHTTPCookiePropertyKey;
typedef NSString *NSHTTPCookieStringPolicy;

// EXTENDS: NSStream.h
typedef NSString *NSStreamPropertyKey;
typedef NSString *NSStreamSocketSecurityLevel;
typedef NSString *NSStreamSOCKSProxyConfiguration;
typedef NSString *NSStreamSOCKSProxyVersion;

// EXTENDS: NSTextCheckingResult.h
typedef NSString *NSTextCheckingKey;

// EXTENDS: NSDistributedNotificationCenter.h
typedef NSString *NSDistributedNotificationCenterType;

// Small values.

// EXTENDS: NSValue.h
@interface NSValue (HeraldSizes)
- (void)getValue:(void *)value size:(NSUInteger)size;
@end

// EXTENDS: NSGeometry.h
#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1

// EXTENDS: NSData.h
@interface NSData (HeraldRanges)
- (void)enumerateByteRangesUsingBlock:(void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block;
- (instancetype)initWithBase64Encoding:(NSString *)text;
- (NSString *)base64Encoding;
@end

// EXTENDS: NSUUID.h
@interface NSUUID ()
- (instancetype)initWithUUIDBytes:(const unsigned char[16])bytes;
@end

@interface NSUUID (HeraldOrder)
- (NSComparisonResult)compare:(NSUUID *)other;
@end

// EXTENDS: NSNotification.h
@interface NSNotification (HeraldMaking)
- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo;
@end

// EXTENDS: NSException.h
@interface NSException ()
@property(readonly) NSArray<NSString *> *callStackSymbols;
@end

// EXTENDS: NSThread.h
@interface NSThread ()
@property(class, readonly) NSArray<NSString *> *callStackSymbols;
@end

// EXTENDS: NSURL.h
@interface NSURLComponents ()
@property(copy) NSArray<NSURLQueryItem *> *queryItems;
@property(copy) NSArray<NSURLQueryItem *> *percentEncodedQueryItems;
@end

@interface NSURLComponents (HeraldBases)
- (NSURL *)URLRelativeToURL:(NSURL *)base;
@end

// Coders' errors, and the newer ways of making keyed coders.

// EXTENDS: NSCoder.h
typedef NS_ENUM(NSInteger, NSDecodingFailurePolicy) {
  NSDecodingFailurePolicyRaiseException,
  NSDecodingFailurePolicySetErrorAndReturn,
};

@interface NSCoder ()
@property(readonly) BOOL requiresSecureCoding;
@property(readonly) NSSet<Class> *allowedClasses;
@property(readonly) NSDecodingFailurePolicy decodingFailurePolicy;
@property(readonly) NSError *error;
- (void)failWithError:(NSError *)error;
- (id)decodeTopLevelObjectAndReturnError:(NSError **)error;
- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error;
- (id)decodeTopLevelObjectOfClass:(Class)cls forKey:(NSString *)key error:(NSError **)error;
- (id)decodeTopLevelObjectOfClasses:(NSSet<Class> *)classes
                             forKey:(NSString *)key
                              error:(NSError **)error;
@end
// REMOVES: -[NSCoder setRequiresSecureCoding:]

@interface NSCoder (HeraldCollections)
- (void)decodeValueOfObjCType:(const char *)type at:(void *)value size:(NSUInteger)size;
- (id)decodePropertyListForKey:(NSString *)key;
- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key;
- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key;
- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                   objectsOfClass:(Class)objectClass
                                           forKey:(NSString *)key;
- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                   objectsOfClasses:(NSSet<Class> *)objectClasses
                                             forKey:(NSString *)key;
@end

// EXTENDS: NSKeyedArchiver.h
FOUNDATION_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver willReplaceObject:(id)object withObject:(id)other;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end
@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray<NSString *> *)names;
- (id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(id)object;
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver
    willReplaceObject:(id)object
           withObject:(id)other;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@interface NSKeyedArchiver ()
- (instancetype)initRequiringSecureCoding:(BOOL)isSecure;
@property(readonly) NSData *encodedData;
@end

@interface NSKeyedUnarchiver ()
+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;
@property NSDecodingFailurePolicy decodingFailurePolicy;
@end

// Files, and the ways of reading and writing them.

// EXTENDS: NSData.h
typedef NS_OPTIONS(NSUInteger, NSDataReadingOptions) {
  NSDataReadingMappedIfSafe = 1 << 0,
  NSDataReadingUncached = 1 << 1,
  NSDataReadingMappedAlways = 1 << 3,
  NSDataReadingMapped = NSDataReadingMappedIfSafe,
};
typedef NS_OPTIONS(NSUInteger, NSDataWritingOptions) {
  NSDataWritingWithoutOverwriting = 1 << 1,
};

@interface NSData (HeraldFiles)
+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error;
+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error;
- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error;
@end

// EXTENDS: NSString.h
@interface NSString (HeraldFiles)
- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error;
- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error;
@end

// EXTENDS: NSArray.h
@interface NSArray <ObjectType>(HeraldFiles)
+ (NSArray<ObjectType> *)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (NSArray<ObjectType> *)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

// EXTENDS: NSDictionary.h
@interface NSDictionary <KeyType, ObjectType>(HeraldFiles)
+ (NSDictionary<NSString *, ObjectType> *)dictionaryWithContentsOfURL:(NSURL *)url
                                                                error:(NSError **)error;
- (NSDictionary<NSString *, ObjectType> *)initWithContentsOfURL:(NSURL *)url
                                                          error:(NSError **)error;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

// EXTENDS: NSPropertyList.h
@interface NSPropertyListSerialization (HeraldStreams)
+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(out NSError **)error;
@end

// EXTENDS: NSStream.h
@interface NSOutputStream (HeraldFiles)
+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends;
- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends;
@end

// EXTENDS: NSFileHandle.h
@interface NSFileHandle (HeraldErrors)
- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error;
- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error;
- (BOOL)writeData:(NSData *)data error:(out NSError **)error;
- (BOOL)synchronizeAndReturnError:(out NSError **)error;
- (BOOL)closeAndReturnError:(out NSError **)error;
@end

@interface NSFileHandle (HeraldHandlers)
@property(copy) void (^readabilityHandler)(NSFileHandle *);
@property(copy) void (^writeabilityHandler)(NSFileHandle *);
@end

// EXTENDS: NSPathUtilities.h
FOUNDATION_EXPORT NSArray<NSString *> *
NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory, NSSearchPathDomainMask domains,
                                    BOOL expandsTilde);
// REMOVES: NSSearchPathForDirectoriesInDomains

// EXTENDS: NSFileManager.h
typedef NS_OPTIONS(NSUInteger, NSFileManagerItemReplacementOptions) {
  NSFileManagerItemReplacementUsingNewMetadataOnly = 1 << 0,
  NSFileManagerItemReplacementWithoutDeletingBackupItem = 1 << 1,
};

@interface NSFileManager ()
- (NSArray<NSString *> *)subpathsAtPath:(NSString *)path;
- (NSDirectoryEnumerator<NSString *> *)enumeratorAtPath:(NSString *)path;
- (NSDirectoryEnumerator<NSURL *> *)enumeratorAtURL:(NSURL *)url
                         includingPropertiesForKeys:(NSArray<NSString *> *)keys
                                            options:(NSDirectoryEnumerationOptions)options
                                       errorHandler:(BOOL (^)(NSURL *, NSError *))handler;
@end

@interface NSFileManager (HeraldItems)
@property(readonly) NSURL *temporaryDirectory;
@property(readonly) NSURL *homeDirectoryForCurrentUser;
- (NSDictionary<NSString *, id> *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error;
- (NSArray<NSString *> *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (NSArray<NSURL *> *)contentsOfDirectoryAtURL:(NSURL *)url
                    includingPropertiesForKeys:(NSArray<NSString *> *)keys
                                       options:(NSDirectoryEnumerationOptions)options
                                         error:(NSError **)error;
- (NSArray<NSString *> *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)makesParents
                     attributes:(NSDictionary<NSString *, id> *)attributes
                          error:(NSError **)error;
- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)copyItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error;
- (BOOL)moveItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error;
- (BOOL)linkItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error;
- (BOOL)linkItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error;
- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error;
- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error;
- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error;
- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error;
@end

@interface NSDirectoryEnumerator <ObjectType>()
@property(readonly) NSUInteger level;
- (void)skipDescendants;
@end

// EXTENDS: NSURL.h
@interface NSURL ()
@property(readonly) NSArray<NSString *> *pathComponents;
@end

@interface NSURL (HeraldFiles)
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base;
@property(readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)capacity;
@property(readonly) BOOL hasDirectoryPath;
/// Nothing is cached. A key that means nothing on Linux has no value, and setting it is an error.
- (BOOL)getResourceValue:(out id *)value forKey:(NSString *)key error:(out NSError **)error;
- (NSDictionary<NSString *, id> *)resourceValuesForKeys:(NSArray<NSString *> *)keys
                                                  error:(NSError **)error;
- (BOOL)setResourceValue:(id)value forKey:(NSString *)key error:(NSError **)error;
- (BOOL)setResourceValues:(NSDictionary<NSString *, id> *)values error:(NSError **)error;
- (void)removeCachedResourceValueForKey:(NSString *)key;
- (void)removeAllCachedResourceValues;
@end

// Reading and writing whole files. Base's methods for that fail without giving an error.
#import "file-errors.h"

#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSFileHandle.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSStream.h>
#import <Foundation/NSURL.h>
#import <Foundation/NSUUID.h>
#import <fcntl.h>
#import <sys/stat.h>
#import <unistd.h>

// Returns zero, or the reason why the data is not all in the file.
static int writeFile(NSData *data, NSString *path, int flags, const struct stat *model) {
  int file = open(path.fileSystemRepresentation, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
  if (file < 0)
    return errno;
  if (model) {
    // Only root may give a file away, and anybody else's replacement is rightly their own.
    (void)!fchown(file, model->st_uid, model->st_gid);
    fchmod(file, model->st_mode);
  }
  NSError *error;
  NSFileHandle *handle = [[NSFileHandle alloc] initWithFileDescriptor:file closeOnDealloc:NO];
  [handle writeData:data error:&error];
  int failure = (int)[error.userInfo[NSUnderlyingErrorKey] code];
  return close(file) != 0 && !failure ? errno : failure;
}

static int replaceFile(NSData *data, NSString *path) {
  NSString *draft = [path.stringByDeletingLastPathComponent
      stringByAppendingPathComponent:[@"." stringByAppendingString:NSUUID.UUID.UUIDString]];
  struct stat old;
  BOOL exists = stat(path.fileSystemRepresentation, &old) == 0;
  int failure = writeFile(data, draft, O_EXCL, exists ? &old : NULL);
  if (!failure && rename(draft.fileSystemRepresentation, path.fileSystemRepresentation) != 0)
    failure = errno;
  if (failure)
    unlink(draft.fileSystemRepresentation);
  return failure;
}

@implementation NSData (HeraldFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  return [[self alloc] initWithContentsOfFile:path options:options error:error];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url options:options error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  struct stat status;
  const char *name = path.length ? path.fileSystemRepresentation : "";
  int failure = access(name, R_OK) != 0 || stat(name, &status) != 0 ? errno
                : S_ISDIR(status.st_mode)                           ? EISDIR
                                                                    : 0;
  if (!failure) {
    BOOL maps = options & (NSDataReadingMappedIfSafe | NSDataReadingMappedAlways) &&
                status.st_size > 0 && ![self isKindOfClass:[NSMutableData class]];
    self = maps ? [self initWithContentsOfMappedFile:path] : [self initWithContentsOfFile:path];
    if (self)
      return self;
  }
  HeraldFailWithNumber(error, failure ?: EIO, path, kReading);
  return nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                              options:(NSDataReadingOptions)options
                                error:(NSError **)error {
  if (url.fileURL)
    return [self initWithContentsOfFile:url.path options:options error:error];
  NSData *data = [url resourceDataUsingCache:!(options & NSDataReadingUncached)];
  if (data)
    return [self initWithData:data];
  HeraldFailWithCode(error, NSFileReadUnknownError, url.absoluteString, @"It could not be loaded");
  return nil;
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
  int failure = !path.length                                ? ENOENT
                : options & NSDataWritingWithoutOverwriting ? writeFile(self, path, O_EXCL, NULL)
                : options & NSDataWritingAtomic             ? replaceFile(self, path)
                                                            : writeFile(self, path, O_TRUNC, NULL);
  return !failure || HeraldFailWithNumber(error, failure, path, kWriting);
}

@end

static NSString *decoded(NSData *data, NSStringEncoding encoding, NSString *path, NSError **error) {
  NSString *text = data ? [[NSString alloc] initWithData:data encoding:encoding] : nil;
  if (data && !text)
    HeraldFailWithCode(error, NSFileReadInapplicableStringEncodingError, path,
                       @"It is not text in that encoding");
  return text;
}

@implementation NSString (HeraldFiles)

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  NSString *text = decoded(data, encoding, path, error);
  return text ? [self initWithString:text] : nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  NSString *text = decoded(data, encoding, url.path, error);
  return text ? [self initWithString:text] : nil;
}

@end

static id readPropertyList(NSURL *url, Class wanted, NSError **error) {
  NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
  if (!data)
    return nil;
  id list = [NSPropertyListSerialization propertyListWithData:data
                                                      options:0
                                                       format:NULL
                                                        error:error];
  if (!list || [list isKindOfClass:wanted])
    return list;
  HeraldFailWithCode(error, NSFileReadCorruptFileError, url.path,
                     [NSString stringWithFormat:@"It does not hold an %@", wanted]);
  return nil;
}

static BOOL writePropertyList(id list, NSURL *url, NSError **error) {
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:list
                                                            format:NSPropertyListXMLFormat_v1_0
                                                           options:0
                                                             error:error];
  return [data writeToURL:url options:NSDataWritingAtomic error:error];
}

@implementation NSArray (HeraldFiles)

+ (NSArray *)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url error:error];
}

- (NSArray *)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
  NSArray *list = readPropertyList(url, [NSArray class], error);
  return list ? [self initWithArray:list] : nil;
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
  return writePropertyList(self, url, error);
}

@end

@implementation NSDictionary (HeraldFiles)

+ (NSDictionary *)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error {
  return [[self alloc] initWithContentsOfURL:url error:error];
}

- (NSDictionary *)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
  NSDictionary *list = readPropertyList(url, [NSDictionary class], error);
  return list ? [self initWithDictionary:list] : nil;
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
  return writePropertyList(self, url, error);
}

@end

@implementation NSPropertyListSerialization (HeraldStreams)

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(out NSError **)error {
  NSMutableData *data = [NSMutableData data];
  uint8_t buffer[BUFSIZ];
  NSInteger length;
  while ((length = [stream read:buffer maxLength:sizeof buffer]) > 0)
    [data appendBytes:buffer length:length];
  if (length == 0)
    return [self propertyListWithData:data options:options format:format error:error];
  HeraldFailWithCode(error, NSPropertyListReadStreamError, nil,
                     stream.streamError.localizedDescription ?: @"The stream could not be read");
  return nil;
}

@end

@implementation NSOutputStream (HeraldFiles)

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends {
  return [[self alloc] initWithURL:url append:appends];
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends {
  return url.fileURL ? [self initToFileAtPath:url.path append:appends] : nil;
}

@end

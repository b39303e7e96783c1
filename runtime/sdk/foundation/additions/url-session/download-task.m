// A download task writes its body to a temporary file, and can go on from where another stopped.

#import "internal.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

NSString *const NSURLSessionDownloadTaskResumeData = @"NSURLSessionDownloadTaskResumeData";

static NSString *const filePrefix = @"NSURLSessionDownload-";

@implementation NSURLSessionDownloadTask {
  NSString *_path;
  FILE *_file;
  // The length of the file, and the server's name for the version that it is the start of.
  int64_t _resumeOffset;
  NSString *_validator;
  BOOL _wantsResumeData;
  NSData *_resumeData;
}

static id ofClass(Class cls, id object) { return [object isKindOfClass:cls] ? object : nil; }

// The data names a file only by its last part, so it cannot make a task write anywhere else.
- (instancetype)initWithSession:(NSURLSession *)session resumeData:(NSData *)data {
  NSDictionary *saved = ofClass([NSDictionary class], propertyListIn(data));
  NSString *name = [ofClass([NSString class], saved[@"file"]) lastPathComponent];
  NSString *address = ofClass([NSString class], saved[@"URL"]);
  NSString *validator = ofClass([NSString class], saved[@"validator"]);
  NSMutableURLRequest *request = [NSMutableURLRequest new];
  request.URL = address ? [NSURL URLWithString:address] : nil;
  request.allHTTPHeaderFields = ofClass([NSDictionary class], saved[@"headers"]) ?: @{};

  NSString *path = [NSTemporaryDirectory() stringByAppendingPathComponent:name ?: @""];
  struct stat status;
  BOOL resumes = validator && [name hasPrefix:filePrefix] &&
                 lstat(path.fileSystemRepresentation, &status) == 0 && S_ISREG(status.st_mode);
  if (resumes) {
    [request setValue:[NSString stringWithFormat:@"bytes=%lld-", (long long)status.st_size]
        forHTTPHeaderField:@"Range"];
    [request setValue:validator forHTTPHeaderField:@"If-Range"];
  }
  if ((self = [self initWithSession:session request:request]) && resumes) {
    _path = path;
    _resumeOffset = status.st_size;
    _validator = validator;
  }
  return self;
}

- (void)failWithCode:(NSInteger)code {
  NSString *reason = [NSString stringWithFormat:@"cannot write %@: %s", _path, strerror(errno)];
  _validator = nil;
  [self.loader endWithError:makeURLError(code, self.currentRequest.URL, reason)];
}

- (void)openFileKeeping:(int64_t)length {
  int descriptor;
  if (_path) {
    descriptor = open(_path.fileSystemRepresentation, O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    _path = [NSTemporaryDirectory()
        stringByAppendingPathComponent:[filePrefix stringByAppendingString:NSUUID.UUID.UUIDString]];
    descriptor =
        open(_path.fileSystemRepresentation, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  }
  if (descriptor >= 0 && ftruncate(descriptor, length) == 0 && (_file = fdopen(descriptor, "a")))
    return;
  [self failWithCode:NSURLErrorCannotCreateFile];
  if (descriptor >= 0)
    close(descriptor);
}

- (void)receiveResponse:(NSURLResponse *)response {
  if (_file)
    return;
  [super receiveResponse:response];
  NSHTTPURLResponse *http = ofClass([NSHTTPURLResponse class], response);
  BOOL wasResumed = _path != nil;
  // A server that has another version sends all of it.
  int64_t offset = wasResumed && http.statusCode == 206 ? _resumeOffset : 0;
  BOOL isWholeOrResumed = http.statusCode == 200 || (wasResumed && http.statusCode == 206);
  _validator = nil;
  if (isWholeOrResumed && [self.currentRequest.HTTPMethod isEqual:@"GET"] &&
      ![http valueForHTTPHeaderField:@"Content-Encoding"])
    _validator =
        [http valueForHTTPHeaderField:@"ETag"] ?: [http valueForHTTPHeaderField:@"Last-Modified"];
  self.countOfBytesReceived = offset;
  if (self.countOfBytesExpectedToReceive >= 0)
    self.countOfBytesExpectedToReceive += offset;
  int64_t expected = self.countOfBytesExpectedToReceive;
  if (wasResumed)
    [self tellDelegate:@selector(URLSession:downloadTask:didResumeAtOffset:expectedTotalBytes:)
                  with:^(id delegate, NSURLSession *session) {
                    [delegate URLSession:session
                              downloadTask:self
                         didResumeAtOffset:offset
                        expectedTotalBytes:expected];
                  }];
  [self openFileKeeping:offset];
}

- (void)receiveData:(NSData *)data {
  if (!_file || fwrite(data.bytes, 1, data.length, _file) != data.length) {
    [self failWithCode:NSURLErrorCannotWriteToFile];
    return;
  }
  [super receiveData:data];
  int64_t count = data.length, total = self.countOfBytesReceived,
          expected = self.countOfBytesExpectedToReceive;
  if (!self.resultHandler)
    [self tellDelegate:@selector
          (URLSession:downloadTask:didWriteData:totalBytesWritten:totalBytesExpectedToWrite:)
                  with:^(id delegate, NSURLSession *session) {
                    [delegate URLSession:session
                                     downloadTask:self
                                     didWriteData:count
                                totalBytesWritten:total
                        totalBytesExpectedToWrite:expected];
                  }];
}

- (NSData *)makeResumeData {
  NSMutableURLRequest *request = [self.currentRequest mutableCopy];
  [request setValue:nil forHTTPHeaderField:@"Range"];
  [request setValue:nil forHTTPHeaderField:@"If-Range"];
  NSDictionary *saved = @{
    @"URL" : request.URL.absoluteString,
    @"headers" : request.allHTTPHeaderFields,
    @"file" : _path.lastPathComponent,
    @"validator" : _validator
  };
  return [NSPropertyListSerialization dataWithPropertyList:saved
                                                    format:NSPropertyListXMLFormat_v1_0
                                                   options:0
                                                     error:NULL];
}

- (void)finishWithError:(NSError *)error {
  BOOL isWritten = _file ? fclose(_file) == 0 : error != nil;
  _file = NULL;
  if (!isWritten && !error)
    error = makeURLError(NSURLErrorCannotWriteToFile, self.currentRequest.URL,
                         @"the download could not be written to a file");
  if (error && isWritten && _validator && (_wantsResumeData || error.code != NSURLErrorCancelled)) {
    NSMutableDictionary *info = [error.userInfo mutableCopy] ?: [NSMutableDictionary new];
    info[NSURLSessionDownloadTaskResumeData] = _resumeData = [self makeResumeData];
    error = [NSError errorWithDomain:error.domain code:error.code userInfo:info];
  }
  NSString *leftover = _resumeData ? nil : _path;
  [self completeWithResult:error ? nil : [NSURL fileURLWithPath:_path]
                     error:error
                      then:^{
                        if (leftover)
                          unlink(leftover.fileSystemRepresentation);
                      }];
}

- (void)cancelByProducingResumeData:(void (^)(NSData *))handler {
  onLoadingThread(^{
    self->_wantsResumeData = YES;
  });
  [self cancel];
  onLoadingThread(^{
    NSData *data = self->_resumeData;
    [self.owningSession.delegateQueue addOperationWithBlock:^{
      handler(data);
    }];
  });
}

@end

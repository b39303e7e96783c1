// A file handle's methods that give errors and not exceptions, and its blocks.
#import "file-errors.h"

#import <Foundation/NSData.h>
#import <Foundation/NSException.h>
#import <Foundation/NSFileHandle.h>
#import <dispatch/dispatch.h>
#import <fcntl.h>
#import <poll.h>
#import <unistd.h>

// Whether to try again after a failure. Base may have made the descriptor one that does not wait.
static BOOL mayRetry(int file, short event) {
  if (errno == EAGAIN && poll(&(struct pollfd){file, event}, 1, -1) >= 0)
    return YES;
  return errno == EINTR;
}

@implementation NSFileHandle (HeraldErrors)

- (NSData *)readDataToEndOfFileAndReturnError:(out NSError **)error {
  return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(out NSError **)error {
  @try {
    return length > INT_MAX ? [self readDataToEndOfFile] : [self readDataOfLength:(int)length];
  } @catch (NSException *exception) {
    HeraldFailWithCode(error, NSFileReadUnknownError, nil, exception.reason);
    return nil;
  }
}

- (BOOL)writeData:(NSData *)data error:(out NSError **)error {
  int file = self.fileDescriptor;
  for (NSUInteger done = 0; done < data.length;) {
    ssize_t written = write(file, data.bytes + done, data.length - done);
    if (written >= 0)
      done += written;
    else if (!mayRetry(file, POLLOUT))
      return HeraldFailWithNumber(error, errno, nil, kWriting);
  }
  return YES;
}

- (BOOL)synchronizeAndReturnError:(out NSError **)error {
  // A pipe or a terminal has nothing to save.
  return fsync(self.fileDescriptor) == 0 || errno == EINVAL ||
         HeraldFailWithNumber(error, errno, nil, kWriting);
}

- (BOOL)closeAndReturnError:(out NSError **)error {
  self.readabilityHandler = nil;
  self.writeabilityHandler = nil;
  if (self.fileDescriptor >= 0)
    [self closeFile];
  return YES;
}

@end

typedef void (^FileHandler)(NSFileHandle *);

// Calls a handler for as long as it lives, and keeps the file handle alive meanwhile.
@interface HeraldFileWatcher : NSObject
@property(readonly) FileHandler handler;
@end

@implementation HeraldFileWatcher {
  dispatch_source_t _source;
}

- (instancetype)initWithHandle:(NSFileHandle *)handle
                          type:(dispatch_source_type_t)type
                       handler:(FileHandler)handler {
  // The source needs a descriptor that stays open until it has been cancelled.
  int file = fcntl(handle.fileDescriptor, F_DUPFD_CLOEXEC, 0);
  if (file < 0)
    [NSException raise:NSFileHandleOperationException
                format:@"Cannot watch a file handle: %s", strerror(errno)];
  self = [super init];
  _handler = handler;
  _source = dispatch_source_create(type, file, 0, dispatch_get_global_queue(0, 0));
  __weak HeraldFileWatcher *watcher = self;
  dispatch_source_set_event_handler(_source, ^{
    if (handle.fileDescriptor >= 0)
      handler(handle);
    else
      [watcher cancel];
  });
  dispatch_source_set_cancel_handler(_source, ^{
    close(file);
  });
  return self;
}

- (void)start {
  dispatch_resume(_source);
}

- (void)cancel {
  if (_source)
    dispatch_source_cancel(_source);
}

- (void)dealloc {
  [self cancel];
}

@end

static void watch(NSFileHandle *handle, dispatch_source_type_t type, FileHandler handler) {
  [objc_getAssociatedObject(handle, type) cancel];
  HeraldFileWatcher *watcher =
      handler ? [[HeraldFileWatcher alloc] initWithHandle:handle type:type handler:handler] : nil;
  objc_setAssociatedObject(handle, type, watcher, OBJC_ASSOCIATION_RETAIN);
  // The handler may remove itself at once, so it must be in place by now.
  [watcher start];
}

@implementation NSFileHandle (HeraldHandlers)

- (FileHandler)readabilityHandler {
  return [objc_getAssociatedObject(self, DISPATCH_SOURCE_TYPE_READ) handler];
}

- (void)setReadabilityHandler:(FileHandler)handler {
  watch(self, DISPATCH_SOURCE_TYPE_READ, handler);
}

- (FileHandler)writeabilityHandler {
  return [objc_getAssociatedObject(self, DISPATCH_SOURCE_TYPE_WRITE) handler];
}

- (void)setWriteabilityHandler:(FileHandler)handler {
  watch(self, DISPATCH_SOURCE_TYPE_WRITE, handler);
}

@end

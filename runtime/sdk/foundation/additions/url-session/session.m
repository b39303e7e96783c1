// NSURLSession makes tasks, and keeps them until they end.

#import "../locking.h"
#import "internal.h"

@interface NSURLSession ()
@property(readwrite, strong) id<NSURLSessionDelegate> delegate;
@end

static NSURLSession *sharedSession;

@implementation NSURLSession {
  pthread_mutex_t _lock;
  // The lock guards these.
  NSMutableDictionary<NSNumber *, NSURLSessionTask *> *_tasks;
  NSUInteger _lastIdentifier;
  BOOL _isClosed, _isInvalid;
}

+ (NSURLSession *)sharedSession {
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    sharedSession =
        [self sessionWithConfiguration:NSURLSessionConfiguration.defaultSessionConfiguration];
  });
  return sharedSession;
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration {
  return [self sessionWithConfiguration:configuration delegate:nil delegateQueue:nil];
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(id<NSURLSessionDelegate>)delegate
                             delegateQueue:(NSOperationQueue *)queue {
  NSURLSession *session = [NSURLSession new];
  session->_settings =
      [configuration copy] ?: NSURLSessionConfiguration.defaultSessionConfiguration;
  session->_delegate = delegate;
  session->_delegateQueue = queue ?: [NSOperationQueue new];
  if (!queue)
    session->_delegateQueue.maxConcurrentOperationCount = 1;
  session->_tasks = [NSMutableDictionary new];
  return session;
}

// The connections must be closed on the loading thread, so it gets the last reference.
- (void)dealloc {
  if (!_connections)
    return;
  void *connections = (__bridge_retained void *)_connections;
  _connections = nil;
  onLoadingThread(^{
    (void)(__bridge_transfer id)connections;
  });
}

- (NSURLSessionConfiguration *)configuration {
  return [_settings copy];
}

// MARK: Keeping tasks

- (void)adoptTask:(NSURLSessionTask *)task {
  HOLD(_lock);
  task.taskIdentifier = ++_lastIdentifier;
  _tasks[@(_lastIdentifier)] = task;
}

- (void)forgetTask:(NSURLSessionTask *)task {
  {
    HOLD(_lock);
    [_tasks removeObjectForKey:@(task.taskIdentifier)];
  }
  [self invalidateIfDone];
}

- (NSArray<NSURLSessionTask *> *)currentTasks {
  HOLD(_lock);
  return [_tasks objectsForKeys:[_tasks.allKeys sortedArrayUsingSelector:@selector(compare:)]
                 notFoundMarker:(id)NSNull.null];
}

- (void)getAllTasksWithCompletionHandler:(void (^)(NSArray<__kindof NSURLSessionTask *> *))handler {
  NSArray *tasks = self.currentTasks;
  [_delegateQueue addOperationWithBlock:^{
    handler(tasks);
  }];
}

- (void)getTasksWithCompletionHandler:(void (^)(NSArray<NSURLSessionDataTask *> *,
                                                NSArray<NSURLSessionUploadTask *> *,
                                                NSArray<NSURLSessionDownloadTask *> *))handler {
  [self getAllTasksWithCompletionHandler:^(NSArray *tasks) {
    NSMutableArray *data = [NSMutableArray new], *uploads = [NSMutableArray new],
                   *downloads = [NSMutableArray new];
    for (NSURLSessionTask *task in tasks)
        [[task isKindOfClass:[NSURLSessionUploadTask class]]    ? uploads
            : [task isKindOfClass:[NSURLSessionDataTask class]] ? data
                                                                : downloads addObject:task]
      ;
    handler(data, uploads, downloads);
  }];
}

// MARK: Ending

- (void)invalidateIfDone {
  {
    HOLD(_lock);
    if (!_isClosed || _isInvalid || _tasks.count > 0)
      return;
    _isInvalid = YES;
  }
  onLoadingThread(^{
    self.connections = nil;
    [self.delegateQueue addOperationWithBlock:^{
      if ([self.delegate respondsToSelector:@selector(URLSession:didBecomeInvalidWithError:)])
        [self.delegate URLSession:self didBecomeInvalidWithError:nil];
      self.delegate = nil;
    }];
  });
}

- (void)finishTasksAndInvalidate {
  {
    HOLD(_lock);
    _isClosed = self != sharedSession;
  }
  [self invalidateIfDone];
}

- (void)invalidateAndCancel {
  if (self == sharedSession)
    return;
  [self finishTasksAndInvalidate];
  for (NSURLSessionTask *task in self.currentTasks)
    [task cancel];
}

// Transfers that have begun keep the old connections, and later ones get new ones.
- (void)flushWithCompletionHandler:(void (^)(void))handler {
  onLoadingThread(^{
    self.connections = nil;
    [self.delegateQueue addOperationWithBlock:handler];
  });
}

- (void)resetWithCompletionHandler:(void (^)(void))handler {
  onLoadingThread(^{
    [self.settings.HTTPCookieStorage removeCookiesSinceDate:NSDate.distantPast];
    [self.settings.URLCache removeAllCachedResponses];
    NSURLCredentialStorage *storage = self.settings.URLCredentialStorage;
    for (NSURLProtectionSpace *space in storage.allCredentials)
      for (NSURLCredential *credential in [storage credentialsForProtectionSpace:space].allValues)
        [storage removeCredential:credential forProtectionSpace:space];
  });
  [self flushWithCompletionHandler:handler];
}

// MARK: Making tasks

- (id)offer:(NSURLSessionTask *)task handler:(id)handler {
  {
    HOLD(_lock);
    if (_isClosed)
      [NSException raise:NSGenericException
                  format:@"a task cannot be created in a session that has been invalidated"];
  }
  task.resultHandler = handler;
  [self adoptTask:task];
  id delegate = self.delegate;
  if ([delegate respondsToSelector:@selector(URLSession:didCreateTask:)])
    [delegate URLSession:self didCreateTask:task];
  return task;
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(GSNSURLSessionDataCompletionHandler)handler {
  return [self offer:[[NSURLSessionDataTask alloc] initWithSession:self request:request]
             handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body
                                completionHandler:(GSNSURLSessionDataCompletionHandler)handler {
  NSMutableURLRequest *withBody = [request mutableCopy];
  withBody.HTTPBodyStream = nil;
  withBody.HTTPBody = [body copy] ?: request.HTTPBody;
  return [self offer:[[NSURLSessionUploadTask alloc] initWithSession:self request:withBody]
             handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:(GSNSURLSessionDataCompletionHandler)handler {
  NSURLSessionTask *task = [[NSURLSessionUploadTask alloc] initWithSession:self request:request];
  task.bodyFile = file;
  return [self offer:task handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request {
  NSURLSessionTask *task = [[NSURLSessionUploadTask alloc] initWithSession:self request:request];
  task.asksForBodyStream = YES;
  return [self offer:task handler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:
                                        (GSNSURLSessionDownloadCompletionHandler)handler {
  return [self offer:[[NSURLSessionDownloadTask alloc] initWithSession:self request:request]
             handler:handler];
}

- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data
                                       completionHandler:
                                           (GSNSURLSessionDownloadCompletionHandler)handler {
  return [self offer:[[NSURLSessionDownloadTask alloc] initWithSession:self resumeData:data]
             handler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(GSNSURLSessionDataCompletionHandler)handler {
  return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url
                                completionHandler:(GSNSURLSessionDownloadCompletionHandler)handler {
  return [self downloadTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request {
  return [self dataTaskWithRequest:request completionHandler:nil];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url {
  return [self dataTaskWithURL:url completionHandler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)body {
  return [self uploadTaskWithRequest:request fromData:body completionHandler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file {
  return [self uploadTaskWithRequest:request fromFile:file completionHandler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request {
  return [self downloadTaskWithRequest:request completionHandler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url {
  return [self downloadTaskWithURL:url completionHandler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)data {
  return [self downloadTaskWithResumeData:data completionHandler:nil];
}

@end

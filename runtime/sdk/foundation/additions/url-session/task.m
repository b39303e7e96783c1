// What all tasks share: their state, their counts, and the way to their delegates.

#import "../locking.h"
#import "internal.h"

const int64_t NSURLSessionTransferSizeUnknown = -1;
const float NSURLSessionTaskPriorityDefault = 0.5;
const float NSURLSessionTaskPriorityLow = 0.25;
const float NSURLSessionTaskPriorityHigh = 0.75;

enum { ProgressUnits = 100 };

NSError *makeURLError(NSInteger code, NSURL *url, NSString *reason) {
  NSMutableDictionary *info = [NSMutableDictionary new];
  info[NSLocalizedDescriptionKey] = reason;
  if (url) {
    info[NSURLErrorFailingURLErrorKey] = url;
    info[NSURLErrorFailingURLStringErrorKey] = url.absoluteString;
  }
  return [NSError errorWithDomain:NSURLErrorDomain code:code userInfo:info];
}

@interface NSURLSessionTask ()
@property(readwrite, copy) NSError *error;
@property(readwrite) int64_t countOfBytesSent, countOfBytesExpectedToSend;
@end

@implementation NSURLSessionTask {
  pthread_mutex_t _lock;
  // The lock guards these.
  NSURLSessionTaskState _state;
  NSUInteger _suspensions;
  // This is the loading thread's.
  BOOL _hasStarted;
}

// The request gets from the configuration whatever it leaves at its default.
static NSURLRequest *configure(NSURLRequest *original, NSURLSessionConfiguration *settings) {
  NSMutableURLRequest *request = [original mutableCopy];
  // A Mac takes the usual methods in any letter case.
  NSString *method = request.HTTPMethod.uppercaseString;
  if ([@[ @"GET", @"HEAD", @"POST", @"PUT", @"DELETE" ] containsObject:method ?: @""])
    request.HTTPMethod = method;
  if (request.timeoutInterval == 60)
    request.timeoutInterval = settings.timeoutIntervalForRequest;
  if (request.cachePolicy == NSURLRequestUseProtocolCachePolicy)
    request.cachePolicy = settings.requestCachePolicy;
  NSDictionary *headers = settings.HTTPAdditionalHeaders;
  for (NSString *name in headers)
    if (![request valueForHTTPHeaderField:name])
      [request setValue:[headers[name] description] forHTTPHeaderField:name];
  return request;
}

- (instancetype)initWithSession:(NSURLSession *)session request:(NSURLRequest *)request {
  if (!request)
    [NSException raise:NSInvalidArgumentException format:@"a task cannot have a nil request"];
  if (!(self = [super init]))
    return nil;
  _owningSession = session;
  _originalRequest = [request copy];
  _currentRequest = configure(request, session.settings);
  _state = NSURLSessionTaskStateSuspended;
  _suspensions = 1;
  _priority = NSURLSessionTaskPriorityDefault;
  _progress = [NSProgress discreteProgressWithTotalUnitCount:ProgressUnits];
  __weak NSURLSessionTask *weakSelf = self;
  [_progress setCancellationHandler:^{
    [weakSelf cancel];
  }];
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (id)delegateFor:(SEL)selector {
  id own = self.delegate, shared = _owningSession.delegate;
  return [own respondsToSelector:selector]      ? own
         : [shared respondsToSelector:selector] ? shared
                                                : nil;
}

- (BOOL)tellDelegate:(SEL)selector with:(void (^)(id, NSURLSession *))block {
  NSURLSession *session = _owningSession;
  id delegate = [self delegateFor:selector];
  if (!delegate)
    return NO;
  [session.delegateQueue addOperationWithBlock:^{
    block(delegate, session);
  }];
  return YES;
}

// MARK: State

- (NSURLSessionTaskState)state {
  HOLD(_lock);
  return _state;
}

// The block runs under the lock, so what it sends to the loading thread is in the right order.
- (void)changeState:(void (^)(void))change {
  [self willChangeValueForKey:@"state"];
  {
    HOLD(_lock);
    change();
  }
  [self didChangeValueForKey:@"state"];
}

- (void)resume {
  if (self.state != NSURLSessionTaskStateSuspended)
    return;
  [self changeState:^{
    if (self->_state != NSURLSessionTaskStateSuspended || --self->_suspensions > 0)
      return;
    self->_state = NSURLSessionTaskStateRunning;
    onLoadingThread(^{
      if (self->_hasStarted)
        [self.loader releaseHold];
      else
        [[self makeLoader] start];
    });
  }];
}

- (void)suspend {
  if (self.state > NSURLSessionTaskStateSuspended)
    return;
  [self changeState:^{
    if (self->_state > NSURLSessionTaskStateSuspended || self->_suspensions++ > 0)
      return;
    self->_state = NSURLSessionTaskStateSuspended;
    onLoadingThread(^{
      [self.loader hold];
    });
  }];
}

- (void)cancel {
  if (self.state > NSURLSessionTaskStateSuspended)
    return;
  [self changeState:^{
    if (self->_state > NSURLSessionTaskStateSuspended)
      return;
    self->_state = NSURLSessionTaskStateCanceling;
    onLoadingThread(^{
      [self->_hasStarted ? self.loader : [self makeLoader]
          endWithError:makeURLError(NSURLErrorCancelled, self.currentRequest.URL, @"cancelled")];
    });
  }];
}

- (HeraldLoader *)makeLoader {
  _hasStarted = YES;
  _loader = [HeraldLoader new];
  _loader.task = self;
  return _loader;
}

// MARK: Loading

- (void)updateProgress {
  int64_t done = self.countOfBytesSent + self.countOfBytesReceived;
  int64_t sending = self.countOfBytesExpectedToSend, receiving = self.countOfBytesExpectedToReceive;
  // The last unit is for the end, since the size of the response is unknown while sending.
  int64_t units = 0;
  if (sending >= 0 && receiving >= 0 && sending + receiving > 0)
    units = (ProgressUnits - 1) * MIN(1.0, (double)done / (sending + receiving));
  if (units > _progress.completedUnitCount)
    _progress.completedUnitCount = units;
}

- (void)didSend:(int64_t)total of:(int64_t)expected {
  // A request that is sent again counts from the start.
  int64_t count = total > self.countOfBytesSent ? total - self.countOfBytesSent : total;
  self.countOfBytesExpectedToSend = expected;
  self.countOfBytesSent = total;
  [self updateProgress];
  [self tellDelegate:@selector(URLSession:
                                     task:didSendBodyData:totalBytesSent:totalBytesExpectedToSend:)
                with:^(id delegate, NSURLSession *session) {
                  [delegate URLSession:session
                                          task:self
                               didSendBodyData:count
                                totalBytesSent:total
                      totalBytesExpectedToSend:expected];
                }];
}

- (void)receiveResponse:(NSURLResponse *)response {
  self.response = response;
  // The header gives the length before the body is expanded.
  BOOL isCompressed = [response isKindOfClass:[NSHTTPURLResponse class]] &&
                      [(NSHTTPURLResponse *)response valueForHTTPHeaderField:@"Content-Encoding"];
  self.countOfBytesExpectedToReceive =
      isCompressed ? NSURLSessionTransferSizeUnknown : response.expectedContentLength;
}

- (void)receiveData:(NSData *)data {
  self.countOfBytesReceived += data.length;
  [self updateProgress];
}

- (void)finishWithError:(NSError *)error {
  [self completeWithResult:nil error:error then:nil];
}

- (void)markCompleted {
  [self changeState:^{
    self->_state = NSURLSessionTaskStateCompleted;
  }];
}

- (void)completeWithResult:(id)result error:(NSError *)error then:(void (^)(void))last {
  _loader = nil;
  if (!error)
    _progress.completedUnitCount = ProgressUnits;
  NSURLSession *session = _owningSession;
  [session.delegateQueue addOperationWithBlock:^{
    self.error = error;
    [self markCompleted];
    void (^handler)(id, NSURLResponse *, NSError *) = self.resultHandler;
    self.resultHandler = nil;
    SEL didFinish = @selector(URLSession:downloadTask:didFinishDownloadingToURL:);
    if (handler) {
      handler(result, self.response, error);
    } else {
      if ([result isKindOfClass:[NSURL class]])
        [[self delegateFor:didFinish] URLSession:session
                                    downloadTask:(id)self
                       didFinishDownloadingToURL:result];
      [[self delegateFor:@selector(URLSession:task:didCompleteWithError:)] URLSession:session
                                                                                 task:self
                                                                 didCompleteWithError:error];
    }
    if (last)
      last();
    self.delegate = nil;
  }];
  [session forgetTask:self];
}

- (void)giveWayTo:(NSURLSessionTask *)successor {
  successor.currentRequest = self.currentRequest;
  successor.delegate = self.delegate;
  successor->_state = NSURLSessionTaskStateRunning;
  successor->_suspensions = 0;
  successor->_hasStarted = YES;
  successor->_loader = _loader;
  _loader.task = successor;
  _loader = nil;
  self.delegate = nil;
  [_owningSession adoptTask:successor];
  [_owningSession forgetTask:self];
  [self markCompleted];
}

@end

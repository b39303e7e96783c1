// Follows a task's request through redirections and challenges, and times it out.
//
// A protocol may report from any thread, and from inside libcurl, where its transfer cannot be
// stopped. So each report becomes an event, which the loading thread takes up later.

#import "internal.h"

#include <sys/stat.h>

enum { MostRedirections = 20 };

@interface NSURLProtocol (Private)
+ (Class)_classToHandleRequest:(NSURLRequest *)request;
@end

@implementation HeraldLoader {
  NSURLProtocol *_protocol;
  NSMutableArray<void (^)(void)> *_events;
  NSUInteger _holds, _redirections;
  BOOL _hasUsedBodyStream, _hasDroppedBody;
  dispatch_source_t _timer;
  NSTimeInterval _startTime, _lastActivity;
}

static NSTimeInterval now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

// For a file that could not be read.
static NSError *errorForFile(NSURL *url) {
  struct stat status;
  int cause = stat(url.path.fileSystemRepresentation, &status) != 0 ? errno
              : S_ISDIR(status.st_mode)                             ? EISDIR
                                                                    : EACCES;
  NSInteger code = cause == EISDIR   ? NSURLErrorFileIsDirectory
                   : cause == EACCES ? NSURLErrorNoPermissionsToReadFile
                                     : NSURLErrorFileDoesNotExist;
  return makeURLError(code, url,
                      [NSString stringWithFormat:@"cannot read %@: %s", url.path, strerror(cause)]);
}

- (HeraldHTTPProtocol *)http {
  return [_protocol isKindOfClass:[HeraldHTTPProtocol class]] ? (id)_protocol : nil;
}

- (void)failWithCode:(NSInteger)code reason:(NSString *)reason {
  [self endWithError:makeURLError(code, _task.currentRequest.URL, reason)];
}

// MARK: Starting and stopping

- (void)start {
  _startTime = _lastActivity = now();
  _timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, NULL);
  __weak HeraldLoader *weakSelf = self;
  dispatch_source_set_event_handler(_timer, ^{
    onLoadingThread(^{
      [weakSelf checkTime];
    });
  });
  dispatch_resume(_timer);
  [self checkTime];
  [self loadAnswering:nil with:nil];
}

- (void)checkTime {
  if (!_task)
    return;
  if (_holds > 0 || self.http.isWaitingForConnection)
    _lastActivity = now();
  NSTimeInterval idle = _task.currentRequest.timeoutInterval;
  NSTimeInterval whole = _task.owningSession.settings.timeoutIntervalForResource;
  NSTimeInterval left =
      MIN(idle > 0 ? _lastActivity + idle : INFINITY, whole > 0 ? _startTime + whole : INFINITY) -
      now();
  if (left <= 0)
    [self failWithCode:NSURLErrorTimedOut reason:@"The request timed out."];
  else
    dispatch_source_set_timer(_timer,
                              dispatch_time(DISPATCH_TIME_NOW, MIN(left, 3600) * NSEC_PER_SEC),
                              DISPATCH_TIME_FOREVER, 0);
}

- (void)stopProtocol {
  NSURLProtocol *protocol = _protocol;
  _protocol = nil;
  _events = [NSMutableArray new];
  [protocol stopLoading];
}

- (void)endWithError:(NSError *)error {
  __attribute__((objc_precise_lifetime)) HeraldLoader *survivor = self;
  NSURLSessionTask *task = survivor.task;
  _task = nil;
  [self stopProtocol];
  _timer = nil;
  [task finishWithError:error];
}

// Only the shared session uses the classes that are registered with NSURLProtocol for HTTP.
- (Class)protocolClassFor:(NSURLRequest *)request {
  Class registered = [NSURLProtocol _classToHandleRequest:request];
  BOOL isBases = [NSStringFromClass(registered) hasPrefix:@"_NS"];
  if (registered && !isBases && _task.owningSession == NSURLSession.sharedSession)
    return registered;
  for (Class candidate in _task.owningSession.settings.protocolClasses)
    if ([candidate canInitWithTask:_task] || [candidate canInitWithRequest:request])
      return candidate;
  if ([HeraldHTTPProtocol canInitWithRequest:request])
    return [HeraldHTTPProtocol class];
  return isBases ? registered : Nil;
}

// Returns whether the request's policy has settled the matter.
- (BOOL)loadFromCache {
  NSURLRequest *request = _task.currentRequest;
  BOOL mustNotLoad = request.cachePolicy == NSURLRequestReturnCacheDataDontLoad;
  if (!mustNotLoad && request.cachePolicy != NSURLRequestReturnCacheDataElseLoad)
    return NO;
  NSCachedURLResponse *cached =
      [_task.owningSession.settings.URLCache cachedResponseForRequest:request];
  if (cached)
    [self URLProtocol:_protocol cachedResponseIsValid:cached];
  else if (mustNotLoad)
    [self failWithCode:NSURLErrorResourceUnavailable reason:@"The response is not in the cache."];
  return cached || mustNotLoad;
}

// Starts the current request. A stream can be read only once, so each attempt needs a new one.
- (void)loadAnswering:(NSURLAuthenticationChallenge *)challenge with:(NSURLCredential *)credential {
  [self stopProtocol];
  if (!_task || [self loadFromCache])
    return;
  NSMutableURLRequest *request = [_task.currentRequest mutableCopy];
  void (^load)(NSInputStream *) = ^(NSInputStream *stream) {
    if (stream) {
      request.HTTPBody = nil;
      request.HTTPBodyStream = stream;
    }
    [self load:request answering:challenge with:credential];
  };
  BOOL needsStream = _task.asksForBodyStream || (request.HTTPBodyStream && _hasUsedBodyStream);
  _hasUsedBodyStream = YES;

  struct stat status;
  if (_hasDroppedBody || !(_task.bodyFile || needsStream)) {
    load(nil);
  } else if (!_task.bodyFile) {
    [self askForBodyStream:load];
  } else if (stat(_task.bodyFile.path.fileSystemRepresentation, &status) != 0 ||
             S_ISDIR(status.st_mode)) {
    [self endWithError:errorForFile(_task.bodyFile)];
  } else {
    [request setValue:@(status.st_size).stringValue forHTTPHeaderField:@"Content-Length"];
    load([NSInputStream inputStreamWithFileAtPath:_task.bodyFile.path]);
  }
}

- (void)askForBodyStream:(void (^)(NSInputStream *))load {
  NSURLSessionTask *task = _task;
  [self hold];
  void (^answer)(NSInputStream *) = ^(NSInputStream *stream) {
    [self resumeWith:^{
      if (stream)
        load(stream);
      else
        [self failWithCode:NSURLErrorRequestBodyStreamExhausted
                    reason:@"The delegate gave no stream for the request's body."];
    }];
  };
  if (![task tellDelegate:@selector(URLSession:task:needNewBodyStream:)
                     with:^(id delegate, NSURLSession *session) {
                       [delegate URLSession:session task:task needNewBodyStream:answer];
                     }])
    answer(nil);
}

- (void)load:(NSURLRequest *)request
    answering:(NSURLAuthenticationChallenge *)challenge
         with:(NSURLCredential *)credential {
  _task.currentRequest = request;
  Class protocolClass = request.URL.scheme ? [self protocolClassFor:request] : Nil;
  if (!protocolClass) {
    [self failWithCode:NSURLErrorUnsupportedURL reason:@"unsupported URL"];
    return;
  }
  _lastActivity = now();
  _protocol = [[protocolClass alloc] initWithTask:_task cachedResponse:nil client:self];
  self.http.challenge = challenge;
  self.http.credential = credential;
  [_protocol startLoading];
}

// MARK: Events

- (void)hold {
  ++_holds;
  self.http.paused = YES;
}

- (void)releaseHold {
  --_holds;
  _lastActivity = now();
  [self takeUpEvents];
  self.http.paused = _holds > 0;
}

// For a delegate's answer, from any thread. It ends the hold that began with the question.
- (void)resumeWith:(void (^)(void))action {
  onLoadingThread(^{
    if (self.task)
      action();
    [self releaseHold];
  });
}

- (void)takeUpEvents {
  while (_holds == 0 && _events.count > 0 && _task.state != NSURLSessionTaskStateCanceling) {
    void (^event)(void) = _events.firstObject;
    [_events removeObjectAtIndex:0];
    event();
  }
}

- (void)from:(NSURLProtocol *)protocol post:(void (^)(void))event {
  onLoadingThread(^{
    if (!self.task || protocol != self->_protocol)
      return;
    self->_lastActivity = now();
    [self->_events addObject:event];
    [self takeUpEvents];
  });
}

- (void)URLProtocol:(NSURLProtocol *)protocol didSend:(int64_t)total of:(int64_t)expected {
  [self from:protocol
        post:^{
          [self.task didSend:total of:expected];
        }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy {
  [self from:protocol
        post:^{
          self->_forbidsCaching = policy == NSURLCacheStorageNotAllowed;
          [self.task receiveResponse:response];
        }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data {
  NSData *copy = [data copy];
  if (copy.length > 0)
    [self from:protocol
          post:^{
            [self.task receiveData:copy];
          }];
}

- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol {
  [self from:protocol
        post:^{
          [self endWithError:nil];
        }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error {
  // Base's error for a file has a sentence for its domain, and no code.
  NSURL *url = protocol.request.URL;
  if (url.isFileURL && error.code == 0)
    error = errorForFile(url);
  [self from:protocol
        post:^{
          [self endWithError:error];
        }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)cached {
  [self URLProtocol:protocol
      didReceiveResponse:cached.response
      cacheStoragePolicy:NSURLCacheStorageNotAllowed];
  [self URLProtocol:protocol didLoadData:cached.data];
  [self URLProtocolDidFinishLoading:protocol];
}

// MARK: Redirections

// If the delegate declines, the protocol's later events give the task the redirection itself.
- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)proposal
          redirectResponse:(NSURLResponse *)response {
  void (^answer)(NSURLRequest *) = ^(NSURLRequest *chosen) {
    NSURLRequest *request = [chosen copy];
    [self resumeWith:^{
      if (request)
        [self follow:request];
    }];
  };
  [self from:protocol
        post:^{
          NSURLSessionTask *task = self.task;
          [self hold];
          if (![task tellDelegate:@selector
                     (URLSession:task:willPerformHTTPRedirection:newRequest:completionHandler:)
                             with:^(id delegate, NSURLSession *session) {
                               [delegate URLSession:session
                                                         task:task
                                   willPerformHTTPRedirection:(id)response
                                                   newRequest:proposal
                                            completionHandler:answer];
                             }])
            answer(proposal);
        }];
}

- (void)follow:(NSURLRequest *)request {
  // A server must not be able to lead a task to a local file.
  if (self.http && ![HeraldHTTPProtocol canInitWithRequest:request]) {
    [self failWithCode:NSURLErrorUnsupportedURL reason:@"A redirection leads away from HTTP."];
  } else if (++_redirections > MostRedirections) {
    [self failWithCode:NSURLErrorHTTPTooManyRedirects reason:@"too many HTTP redirects"];
  } else {
    _hasDroppedBody |= ![request.HTTPMethod isEqual:_task.currentRequest.HTTPMethod];
    _task.currentRequest = request;
    [self loadAnswering:nil with:nil];
  }
}

// MARK: Challenges

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
  void (^answer)(NSURLSessionAuthChallengeDisposition, NSURLCredential *) =
      ^(NSURLSessionAuthChallengeDisposition disposition, NSURLCredential *credential) {
        [self resumeWith:^{
          [self meet:challenge with:credential disposition:disposition];
        }];
      };
  [self
      from:protocol
      post:^{
        NSURLSessionTask *task = self.task;
        [self hold];
        BOOL isForSession =
            [challenge.protectionSpace.authenticationMethod isEqual:NSURLAuthenticationMethodNTLM];
        BOOL asked = isForSession && [task tellDelegate:@selector(URLSession:
                                                            didReceiveChallenge:completionHandler:)
                                                   with:^(id delegate, NSURLSession *session) {
                                                     [delegate URLSession:session
                                                         didReceiveChallenge:challenge
                                                           completionHandler:answer];
                                                   }];
        asked = asked ||
                [task tellDelegate:@selector(URLSession:task:didReceiveChallenge:completionHandler:)
                              with:^(id delegate, NSURLSession *session) {
                                [delegate URLSession:session
                                                   task:task
                                    didReceiveChallenge:challenge
                                      completionHandler:answer];
                              }];
        if (!asked)
          answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
      }];
}

// With no credential, the protocol's later events give the task the server's refusal.
- (void)meet:(NSURLAuthenticationChallenge *)challenge
           with:(NSURLCredential *)credential
    disposition:(NSURLSessionAuthChallengeDisposition)disposition {
  if (disposition != NSURLSessionAuthChallengeUseCredential) {
    BOOL triesProposal = disposition == NSURLSessionAuthChallengePerformDefaultHandling &&
                         challenge.previousFailureCount == 0;
    credential = triesProposal ? challenge.proposedCredential : nil;
  }
  if (disposition == NSURLSessionAuthChallengeCancelAuthenticationChallenge)
    [self failWithCode:NSURLErrorCancelled reason:@"cancelled"];
  else if (!credential)
    [challenge.sender continueWithoutCredentialForAuthenticationChallenge:challenge];
  else if (self.http)
    [self loadAnswering:challenge with:credential];
  else
    [challenge.sender useCredential:credential forAuthenticationChallenge:challenge];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didCancelAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
  [self from:protocol
        post:^{
          [self failWithCode:NSURLErrorUserCancelledAuthentication reason:@"cancelled"];
        }];
}

@end

// A data task gives its body to its delegate piece by piece, or to its handler whole.

#import "internal.h"

@implementation NSURLSessionDataTask {
  // The body so far, while the handler or the cache has a use for it.
  NSMutableData *_body;
  NSUInteger _cacheableLength;
}

- (BOOL)mayCache:(NSHTTPURLResponse *)response {
  return !self.loader.forbidsCaching && [response isKindOfClass:[NSHTTPURLResponse class]] &&
         response.statusCode == 200 && [self.currentRequest.HTTPMethod isEqual:@"GET"] &&
         ![[response valueForHTTPHeaderField:@"Cache-Control"] containsString:@"no-store"];
}

- (void)receiveResponse:(NSURLResponse *)response {
  [super receiveResponse:response];
  // As on a Mac, one response may take a twentieth of the cache.
  if ([self mayCache:(NSHTTPURLResponse *)response])
    _cacheableLength = self.owningSession.settings.URLCache.memoryCapacity / 20;
  _body = [NSMutableData new];
  if (self.resultHandler)
    return;

  HeraldLoader *loader = self.loader;
  void (^answer)(NSURLSessionResponseDisposition) = ^(NSURLSessionResponseDisposition disposition) {
    if (disposition == NSURLSessionResponseCancel)
      [self cancel];
    onLoadingThread(^{
      if (disposition == NSURLSessionResponseBecomeDownload && self.loader)
        [self becomeDownload];
      [loader releaseHold];
    });
  };
  if ([self tellDelegate:@selector(URLSession:dataTask:didReceiveResponse:completionHandler:)
                    with:^(id delegate, NSURLSession *session) {
                      [delegate URLSession:session
                                    dataTask:self
                          didReceiveResponse:response
                           completionHandler:answer];
                    }])
    [loader hold];
}

- (void)becomeDownload {
  NSURLSessionDownloadTask *download =
      [[NSURLSessionDownloadTask alloc] initWithSession:self.owningSession
                                                request:self.originalRequest];
  id delegate = [self delegateFor:@selector(URLSession:dataTask:didBecomeDownloadTask:)];
  [self giveWayTo:download];
  [self.owningSession.delegateQueue addOperationWithBlock:^{
    [delegate URLSession:self.owningSession dataTask:self didBecomeDownloadTask:download];
  }];
  [download receiveResponse:self.response];
}

- (void)receiveData:(NSData *)data {
  [super receiveData:data];
  // A protocol of the user's may have given no response.
  if (self.resultHandler && !_body)
    _body = [NSMutableData new];
  [_body appendData:data];
  if (self.resultHandler)
    return;
  if (_body.length >= _cacheableLength)
    _body = nil;
  [self tellDelegate:@selector(URLSession:dataTask:didReceiveData:)
                with:^(id delegate, NSURLSession *session) {
                  [delegate URLSession:session dataTask:self didReceiveData:data];
                }];
}

- (void)finishWithError:(NSError *)error {
  NSData *body = error ? nil : _body ?: self.resultHandler ? [NSData data] : nil;
  _body = nil;
  if (!body || body.length >= _cacheableLength) {
    [self completeWithResult:body error:error then:nil];
    return;
  }

  // The handler may change the body that it gets.
  NSCachedURLResponse *proposal = [[NSCachedURLResponse alloc] initWithResponse:self.response
                                                                           data:[body copy]];
  void (^answer)(NSCachedURLResponse *) = ^(NSCachedURLResponse *cached) {
    onLoadingThread(^{
      if (cached)
        [self.owningSession.settings.URLCache storeCachedResponse:cached
                                                       forRequest:self.currentRequest];
      [self completeWithResult:body error:nil then:nil];
    });
  };
  if (self.resultHandler ||
      ![self tellDelegate:@selector(URLSession:dataTask:willCacheResponse:completionHandler:)
                     with:^(id delegate, NSURLSession *session) {
                       [delegate URLSession:session
                                    dataTask:self
                           willCacheResponse:proposal
                           completionHandler:answer];
                     }])
    answer(proposal);
}

@end

@implementation NSURLSessionUploadTask
@end

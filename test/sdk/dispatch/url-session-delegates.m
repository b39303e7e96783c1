// A session's delegate hears of each step, in order, and its answers decide the next.
// RUN: %build_with_foundation && rm -rf %t.home && mkdir %t.home
// RUN: env TMPDIR=%t.home python3 %S/Inputs/serve.py %run %t | %check
// RUN: find %t.home -type f | not grep .

#import "loopback.h"

// A library's tests answer requests like this.
@interface Stub : NSURLProtocol
@end
@implementation Stub
+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
  return [request.URL.path isEqual:@"/stubbed"];
}
- (void)startLoading {
  [self performSelector:@selector(answer) withObject:nil afterDelay:0];
}
- (void)answer {
  NSHTTPURLResponse *response = [[NSHTTPURLResponse alloc] initWithURL:self.request.URL
                                                            statusCode:201
                                                           HTTPVersion:@"HTTP/1.1"
                                                          headerFields:nil];
  [self.client URLProtocol:self
        didReceiveResponse:response
        cacheStoragePolicy:NSURLCacheStorageNotAllowed];
  [self.client URLProtocol:self didLoadData:[NSData dataWithBytes:"stub" length:4]];
  [self.client URLProtocolDidFinishLoading:self];
}
- (void)stopLoading {
}
@end

// A task's description tells the delegate how to answer.
@interface Delegate : NSObject <NSURLSessionDataDelegate, NSURLSessionDownloadDelegate>
@property NSData *resumeData;
@end

@implementation Delegate {
  NSMutableData *_body;
  int64_t _sent;
}

- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)task
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition))answer {
  printf("response %ld\n", (long)((NSHTTPURLResponse *)response).statusCode);
  _body = [NSMutableData new];
  if ([task.taskDescription isEqual:@"suspend"]) {
    [task suspend];
    dispatch_after(
        dispatch_time(DISPATCH_TIME_NOW, 20 * NSEC_PER_MSEC), dispatch_get_global_queue(0, 0), ^{
          printf("received while suspended: %lld\n", (long long)task.countOfBytesReceived);
          [task resume];
        });
  }
  answer([task.taskDescription isEqual:@"refuse"]     ? NSURLSessionResponseCancel
         : [task.taskDescription isEqual:@"download"] ? NSURLSessionResponseBecomeDownload
                                                      : NSURLSessionResponseAllow);
}

- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)task
    didReceiveData:(NSData *)data {
  [_body appendData:data];
}

- (void)URLSession:(NSURLSession *)session
                 dataTask:(NSURLSessionDataTask *)task
    didBecomeDownloadTask:(NSURLSessionDownloadTask *)download {
  puts("became a download");
}

- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *))answer {
  printf("redirected to %s\n", request.URL.path.UTF8String);
  answer([task.taskDescription isEqual:@"stay"] ? nil : request);
}

- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition, NSURLCredential *))answer {
  printf("challenge %ld for %s\n", (long)challenge.previousFailureCount,
         challenge.protectionSpace.realm.UTF8String);
  answer(NSURLSessionAuthChallengeUseCredential,
         [NSURLCredential credentialWithUser:@"user"
                                    password:challenge.previousFailureCount ? @"right" : @"wrong"
                                 persistence:NSURLCredentialPersistenceNone]);
}

- (void)URLSession:(NSURLSession *)session
                 task:(NSURLSessionTask *)task
    needNewBodyStream:(void (^)(NSInputStream *))answer {
  answer([NSInputStream inputStreamWithData:bigBody()]);
}

- (void)URLSession:(NSURLSession *)session
                        task:(NSURLSessionTask *)task
             didSendBodyData:(int64_t)count
              totalBytesSent:(int64_t)total
    totalBytesExpectedToSend:(int64_t)expected {
  if ((_sent += count) == 1 << 20)
    printf("sent %lld of %lld\n", (long long)total, (long long)expected);
}

- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
                 didWriteData:(int64_t)count
            totalBytesWritten:(int64_t)total
    totalBytesExpectedToWrite:(int64_t)expected {
  if ([task.taskDescription isEqual:@"interrupt"] && 2 * total == expected)
    [task cancelByProducingResumeData:^(NSData *data) {
      self.resumeData = data;
      finish();
    }];
}

- (void)URLSession:(NSURLSession *)session
          downloadTask:(NSURLSessionDownloadTask *)task
     didResumeAtOffset:(int64_t)offset
    expectedTotalBytes:(int64_t)expected {
  printf("resumed at %lld of %lld\n", (long long)offset, (long long)expected);
}

- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)task
    didFinishDownloadingToURL:(NSURL *)location {
  _body = [NSMutableData dataWithContentsOfFile:location.path];
}

- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(NSError *)error {
  printf("complete %ld <%s> %.1f\n", (long)error.code,
         [_body isEqual:bigBody()] ? "big" : textOf(_body ?: [NSData data]).UTF8String,
         task.progress.fractionCompleted);
  _body = nil;
  _sent = 0;
  finish();
}

- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(NSError *)error {
  puts("invalid");
}

- (void)dealloc {
  finish();
}

@end

static void runAs(NSString *description, NSURLSessionTask *task) {
  task.taskDescription = description;
  run(task);
}

int main(int argc, char **argv) {
  setUp(argc, argv);
  NSURLSession *session;
  @autoreleasepool {
    NSURLSessionConfiguration *configuration =
        NSURLSessionConfiguration.ephemeralSessionConfiguration;
    configuration.protocolClasses = @[ [Stub class] ];
    Delegate *delegate = [Delegate new];
    session = [NSURLSession sessionWithConfiguration:configuration
                                            delegate:delegate
                                       delegateQueue:nil];

    // CHECK: redirected to /big
    // CHECK: response 200
    // CHECK: received while suspended: 0
    // CHECK: complete 0 <big> 1.0
    runAs(@"suspend", [session dataTaskWithURL:page(@"302/big")]);
    // CHECK: redirected to /hello
    // CHECK: response 302
    // CHECK: complete 0 <moved> 1.0
    runAs(@"stay", [session dataTaskWithURL:page(@"302/hello")]);
    // CHECK: response 200
    // CHECK: complete -999 <> 0.0
    runAs(@"refuse", [session dataTaskWithURL:page(@"hello")]);
    // CHECK: response 200
    // CHECK: became a download
    // CHECK: complete 0 <big> 1.0
    runAs(@"download", [session dataTaskWithURL:page(@"big")]);
    // CHECK: challenge 0 for vault
    // CHECK: challenge 1 for vault
    // CHECK: response 200
    // CHECK: complete 0 <secret> 1.0
    run([session dataTaskWithURL:page(@"secret")]);
    // CHECK: challenge 0 for vault
    // CHECK: response 200
    // CHECK: complete 0 <digested> 1.0
    run([session dataTaskWithURL:page(@"digest")]);
    // CHECK: sent 1048576 of -1
    // CHECK: response 200
    // CHECK: complete 0 <POST [big True]> 1.0
    run([session uploadTaskWithStreamedRequest:request(@"POST", @"echo")]);
    // CHECK: response 201
    // CHECK: complete 0 <stub> 1.0
    run([session dataTaskWithURL:page(@"stubbed")]);

    // CHECK: complete -999 <> 0.5
    runAs(@"interrupt", [session downloadTaskWithURL:page(@"half")]);
    run(nil);
    // CHECK: resumed at 524288 of 1048576
    // CHECK: complete 0 <big> 1.0
    run([session downloadTaskWithResumeData:delegate.resumeData]);
    // CHECK: complete -1002 <> 0.0
    run([session downloadTaskWithResumeData:bigBody()]);

    [[session dataTaskWithURL:page(@"silent")] resume];
    [session getTasksWithCompletionHandler:^(NSArray *data, NSArray *uploads, NSArray *downloads) {
      // CHECK: tasks: 1 0 0
      printf("tasks: %d %d %d\n", (int)data.count, (int)uploads.count, (int)downloads.count);
    }];
    [session invalidateAndCancel];
    run(nil); // CHECK: complete -999 <> 0.0
  }
  run(nil); // CHECK: invalid
  printf("delegate released: %d\n", session.delegate == nil); // CHECK: delegate released: 1
}

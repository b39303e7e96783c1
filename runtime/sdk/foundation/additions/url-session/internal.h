// The parts of NSURLSession. A session makes tasks, which users see. A task's loader follows its
// request through redirections and challenges, with one NSURLProtocol for each step. The protocol
// for HTTP gives its transfers to the session's connections, which libcurl keeps.
//
// One thread, the loading thread, runs every loader, protocol and transfer, so they need no locks.
// Delegates and completion handlers never run on it.

#import <Foundation/Foundation.h>

@class HeraldConnections, HeraldLoader;

#pragma GCC visibility push(hidden)

// Runs the block on the loading thread, later, and after those that were given before it.
void onLoadingThread(void (^block)(void));

// An error in NSURLErrorDomain. The reason becomes its description.
NSError *makeURLError(NSInteger code, NSURL *url, NSString *reason);

// Whether the policy lets the URL set cookies. The main document may be nil.
BOOL acceptsCookies(NSHTTPCookieAcceptPolicy policy, NSURL *url, NSURL *document);

#pragma GCC visibility pop

// Returns nil for what is not a property list, for some of which Base raises an exception.
static inline id propertyListIn(NSData *data) {
  @try {
    return data.length ? [NSPropertyListSerialization propertyListWithData:data
                                                                   options:0
                                                                    format:NULL
                                                                     error:NULL]
                       : nil;
  } @catch (NSException *exception) {
    return nil;
  }
}

@interface NSURLSession ()
// Unlike -configuration, this is not a copy.
@property(readonly) NSURLSessionConfiguration *settings;
// For the loading thread alone.
@property(nonatomic) HeraldConnections *connections;
- (void)adoptTask:(NSURLSessionTask *)task;
- (void)forgetTask:(NSURLSessionTask *)task;
@end

@interface NSURLSessionConfiguration ()
@property(readwrite, copy) NSString *identifier;
@end

@interface NSURLSessionTask ()
@property(readwrite) NSUInteger taskIdentifier;
@property(readwrite, copy) NSURLRequest *currentRequest;
@property(readwrite, copy) NSURLResponse *response;
@property(readwrite) int64_t countOfBytesReceived, countOfBytesExpectedToReceive;
@property(readonly) NSURLSession *owningSession;
// It takes an NSData or the NSURL of a file.
@property(copy) void (^resultHandler)(id result, NSURLResponse *response, NSError *error);
// The file that is the request's body, if there is one.
@property NSURL *bodyFile;
@property BOOL asksForBodyStream;

- (instancetype)initWithSession:(NSURLSession *)session request:(NSURLRequest *)request;

// The task's delegate if it takes the message, or else the session's if that does, or else nil.
- (id)delegateFor:(SEL)selector;
// Runs the block on the delegate queue with that delegate. Returns NO if there is none.
- (BOOL)tellDelegate:(SEL)selector with:(void (^)(id delegate, NSURLSession *session))block;

// The rest is for the loading thread. Data and download tasks each override the first three.
@property(nonatomic) HeraldLoader *loader;
- (void)receiveResponse:(NSURLResponse *)response;
- (void)receiveData:(NSData *)data;
- (void)finishWithError:(NSError *)error;
- (void)didSend:(int64_t)total of:(int64_t)expected;
// Ends the task. On the delegate queue, the result is handed over, and then the last block runs.
- (void)completeWithResult:(id)result error:(NSError *)error then:(void (^)(void))last;
// Ends the task in silence, as another has its loader.
- (void)giveWayTo:(NSURLSessionTask *)successor;
@end

@interface NSURLSessionDownloadTask ()
- (instancetype)initWithSession:(NSURLSession *)session resumeData:(NSData *)data;
@end

@interface HeraldLoader : NSObject <NSURLProtocolClient>
@property(nonatomic) NSURLSessionTask *task;
@property(readonly, nonatomic) BOOL forbidsCaching;
- (void)start;
// While there are more holds than releases, the task hears of nothing, and does not time out.
- (void)hold;
- (void)releaseHold;
// Stops loading and finishes the task, unless that has been done.
- (void)endWithError:(NSError *)error;
- (void)URLProtocol:(NSURLProtocol *)protocol didSend:(int64_t)total of:(int64_t)expected;
@end

@interface HeraldHTTPProtocol : NSURLProtocol
// The challenge that the request answers, and the answer.
@property(nonatomic) NSURLAuthenticationChallenge *challenge;
@property(nonatomic) NSURLCredential *credential;
@property(nonatomic, getter=isPaused) BOOL paused;
// Whether the transfer is waiting its turn, as the session has enough connections to the host.
@property(readonly, nonatomic) BOOL isWaitingForConnection;
// libcurl has ended the transfer with this CURLcode.
- (void)transferEnded:(int)code;
@end

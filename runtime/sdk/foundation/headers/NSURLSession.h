/* Loads URLs in the background. libcurl carries HTTP and HTTPS. */
#ifndef __NSURLSession_h_GNUSTEP_BASE_INCLUDE
#define __NSURLSession_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSDate.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSHTTPCookieStorage.h>
#import <Foundation/NSOperation.h>
#import <Foundation/NSURLRequest.h>

@class NSCachedURLResponse, NSData, NSError, NSHTTPURLResponse, NSInputStream, NSURL,
    NSURLAuthenticationChallenge, NSURLCache, NSURLCredential, NSURLCredentialStorage,
    NSURLResponse, NSURLSessionConfiguration, NSURLSessionDataTask, NSURLSessionDownloadTask,
    NSURLSessionTask, NSURLSessionUploadTask;
@protocol NSURLSessionDelegate
, NSURLSessionTaskDelegate;

NS_ASSUME_NONNULL_BEGIN

typedef void (^GSNSURLSessionDataCompletionHandler)(NSData *_Nullable data,
                                                    NSURLResponse *_Nullable response,
                                                    NSError *_Nullable error);
/* The file is removed when the handler returns. */
typedef void (^GSNSURLSessionDownloadCompletionHandler)(NSURL *_Nullable location,
                                                        NSURLResponse *_Nullable response,
                                                        NSError *_Nullable error);

GS_EXPORT const int64_t NSURLSessionTransferSizeUnknown;
GS_EXPORT const float NSURLSessionTaskPriorityDefault;
GS_EXPORT const float NSURLSessionTaskPriorityLow;
GS_EXPORT const float NSURLSessionTaskPriorityHigh;
/* The key of an error's userInfo under which a download that was cut short can be resumed. */
GS_EXPORT NSString *const NSURLSessionDownloadTaskResumeData;

GS_EXPORT_CLASS
@interface NSURLSession : NSObject
@property(class, readonly, strong) NSURLSession *sharedSession;
@property(readonly, strong) NSOperationQueue *delegateQueue;
/* The session owns its delegate until it is invalidated. */
@property(nullable, readonly, strong) id<NSURLSessionDelegate> delegate;
@property(readonly, copy) NSURLSessionConfiguration *configuration;
@property(nullable, copy) NSString *sessionDescription;

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration;
+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(nullable id<NSURLSessionDelegate>)delegate
                             delegateQueue:(nullable NSOperationQueue *)queue;

- (void)finishTasksAndInvalidate;
- (void)invalidateAndCancel;
- (void)resetWithCompletionHandler:(void (^)(void))handler;
- (void)flushWithCompletionHandler:(void (^)(void))handler;
- (void)getTasksWithCompletionHandler:
    (void (^)(NSArray<NSURLSessionDataTask *> *dataTasks,
              NSArray<NSURLSessionUploadTask *> *uploadTasks,
              NSArray<NSURLSessionDownloadTask *> *downloadTasks))handler;
- (void)getAllTasksWithCompletionHandler:
    (void (^)(NSArray<__kindof NSURLSessionTask *> *tasks))handler;

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)body;
- (NSURLSessionUploadTask *)uploadTaskWithStreamedRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url;
- (NSURLSessionDownloadTask *)downloadTaskWithResumeData:(NSData *)resumeData;

/* A task with a handler does not tell its delegate of its response, its data or its end. */
- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request
                            completionHandler:(nullable GSNSURLSessionDataCompletionHandler)handler;
- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url
                        completionHandler:(nullable GSNSURLSessionDataCompletionHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:
                                    (nullable GSNSURLSessionDataCompletionHandler)handler;
- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(nullable NSData *)body
                                completionHandler:
                                    (nullable GSNSURLSessionDataCompletionHandler)handler;
- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:
                                        (nullable GSNSURLSessionDownloadCompletionHandler)handler;
- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url
                                completionHandler:
                                    (nullable GSNSURLSessionDownloadCompletionHandler)handler;
- (NSURLSessionDownloadTask *)
    downloadTaskWithResumeData:(NSData *)resumeData
             completionHandler:(nullable GSNSURLSessionDownloadCompletionHandler)handler;
@end

typedef NS_ENUM(NSInteger, NSURLSessionTaskState) {
  NSURLSessionTaskStateRunning,
  NSURLSessionTaskStateSuspended,
  NSURLSessionTaskStateCanceling,
  NSURLSessionTaskStateCompleted
};

GS_EXPORT_CLASS
@interface NSURLSessionTask : NSObject <NSCopying, NSProgressReporting>
@property(readonly) NSUInteger taskIdentifier;
@property(nullable, readonly, copy) NSURLRequest *originalRequest;
@property(nullable, readonly, copy) NSURLRequest *currentRequest;
@property(nullable, readonly, copy) NSURLResponse *response;
@property(nullable, readonly, copy) NSError *error;
@property(readonly) NSURLSessionTaskState state;
@property(readonly, strong) NSProgress *progress;
@property(readonly) int64_t countOfBytesSent;
@property(readonly) int64_t countOfBytesReceived;
@property(readonly) int64_t countOfBytesExpectedToSend;
@property(readonly) int64_t countOfBytesExpectedToReceive;
/* The session's delegate gets the messages that this one does not take. */
@property(nullable, strong) id<NSURLSessionTaskDelegate> delegate;
@property(nullable, copy) NSString *taskDescription;
/* A hint, which has no effect here. */
@property float priority;

- (void)resume;
- (void)suspend;
- (void)cancel;
@end

GS_EXPORT_CLASS
@interface NSURLSessionDataTask : NSURLSessionTask
@end

GS_EXPORT_CLASS
@interface NSURLSessionUploadTask : NSURLSessionDataTask
@end

GS_EXPORT_CLASS
@interface NSURLSessionDownloadTask : NSURLSessionTask
- (void)cancelByProducingResumeData:(void (^)(NSData *_Nullable resumeData))handler;
@end

GS_EXPORT_CLASS
@interface NSURLSessionConfiguration : NSObject <NSCopying>
@property(class, readonly, strong) NSURLSessionConfiguration *defaultSessionConfiguration;
@property(class, readonly, strong) NSURLSessionConfiguration *ephemeralSessionConfiguration;
/* No daemon takes over such a session's tasks, so they end with the program. */
+ (NSURLSessionConfiguration *)backgroundSessionConfigurationWithIdentifier:(NSString *)identifier;

@property(nullable, readonly, copy) NSString *identifier;
@property NSTimeInterval timeoutIntervalForRequest;
@property NSTimeInterval timeoutIntervalForResource;
@property NSInteger HTTPMaximumConnectionsPerHost;
@property(nullable, copy) NSDictionary *HTTPAdditionalHeaders;
@property BOOL HTTPShouldSetCookies;
@property NSHTTPCookieAcceptPolicy HTTPCookieAcceptPolicy;
@property(nullable, strong) NSHTTPCookieStorage *HTTPCookieStorage;
@property(nullable, strong) NSURLCredentialStorage *URLCredentialStorage;
/* Only the two NSURLRequestReturnCacheData policies take responses from it. */
@property(nullable, strong) NSURLCache *URLCache;
@property NSURLRequestCachePolicy requestCachePolicy;
@property(nullable, copy) NSArray<Class> *protocolClasses;
/* Hints, which have no effect here. */
@property BOOL HTTPShouldUsePipelining;
@property BOOL allowsCellularAccess;
@property(getter=isDiscretionary) BOOL discretionary;
@property NSURLRequestNetworkServiceType networkServiceType;
@end

typedef NS_ENUM(NSInteger, NSURLSessionAuthChallengeDisposition) {
  NSURLSessionAuthChallengeUseCredential,
  NSURLSessionAuthChallengePerformDefaultHandling,
  NSURLSessionAuthChallengeCancelAuthenticationChallenge,
  NSURLSessionAuthChallengeRejectProtectionSpace
};

typedef NS_ENUM(NSInteger, NSURLSessionResponseDisposition) {
  NSURLSessionResponseCancel,
  NSURLSessionResponseAllow,
  NSURLSessionResponseBecomeDownload
};

@protocol NSURLSessionDelegate <NSObject>
@optional
- (void)URLSession:(NSURLSession *)session didBecomeInvalidWithError:(nullable NSError *)error;
/* For NTLM. The system's certificates decide whether a server is trusted, with no challenge. */
- (void)URLSession:(NSURLSession *)session
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition disposition,
                                  NSURLCredential *_Nullable credential))completionHandler;
@end

@protocol NSURLSessionTaskDelegate <NSURLSessionDelegate>
@optional
- (void)URLSession:(NSURLSession *)session didCreateTask:(NSURLSessionTask *)task;
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *_Nullable))completionHandler;
- (void)URLSession:(NSURLSession *)session
                   task:(NSURLSessionTask *)task
    didReceiveChallenge:(NSURLAuthenticationChallenge *)challenge
      completionHandler:(void (^)(NSURLSessionAuthChallengeDisposition disposition,
                                  NSURLCredential *_Nullable credential))completionHandler;
- (void)URLSession:(NSURLSession *)session
                 task:(NSURLSessionTask *)task
    needNewBodyStream:(void (^)(NSInputStream *_Nullable bodyStream))completionHandler;
- (void)URLSession:(NSURLSession *)session
                        task:(NSURLSessionTask *)task
             didSendBodyData:(int64_t)bytesSent
              totalBytesSent:(int64_t)totalBytesSent
    totalBytesExpectedToSend:(int64_t)totalBytesExpectedToSend;
- (void)URLSession:(NSURLSession *)session
                    task:(NSURLSessionTask *)task
    didCompleteWithError:(nullable NSError *)error;
@end

@protocol NSURLSessionDataDelegate <NSURLSessionTaskDelegate>
@optional
- (void)URLSession:(NSURLSession *)session
              dataTask:(NSURLSessionDataTask *)dataTask
    didReceiveResponse:(NSURLResponse *)response
     completionHandler:(void (^)(NSURLSessionResponseDisposition disposition))completionHandler;
- (void)URLSession:(NSURLSession *)session
                 dataTask:(NSURLSessionDataTask *)dataTask
    didBecomeDownloadTask:(NSURLSessionDownloadTask *)downloadTask;
- (void)URLSession:(NSURLSession *)session
          dataTask:(NSURLSessionDataTask *)dataTask
    didReceiveData:(NSData *)data;
- (void)URLSession:(NSURLSession *)session
             dataTask:(NSURLSessionDataTask *)dataTask
    willCacheResponse:(NSCachedURLResponse *)proposedResponse
    completionHandler:(void (^)(NSCachedURLResponse *_Nullable cachedResponse))completionHandler;
@end

@protocol NSURLSessionDownloadDelegate <NSURLSessionTaskDelegate>
/* The file is removed when this returns. */
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)downloadTask
    didFinishDownloadingToURL:(NSURL *)location;
@optional
- (void)URLSession:(NSURLSession *)session
                 downloadTask:(NSURLSessionDownloadTask *)downloadTask
                 didWriteData:(int64_t)bytesWritten
            totalBytesWritten:(int64_t)totalBytesWritten
    totalBytesExpectedToWrite:(int64_t)totalBytesExpectedToWrite;
- (void)URLSession:(NSURLSession *)session
          downloadTask:(NSURLSessionDownloadTask *)downloadTask
     didResumeAtOffset:(int64_t)fileOffset
    expectedTotalBytes:(int64_t)expectedTotalBytes;
@end

NS_ASSUME_NONNULL_END

#endif

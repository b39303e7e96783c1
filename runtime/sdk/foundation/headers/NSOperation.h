/* Operations and their queues, which run on libdispatch. */
#ifndef __NSOperation_h_GNUSTEP_BASE_INCLUDE
#define __NSOperation_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSArray.h>
#import <Foundation/NSBackgroundActivityScheduler.h>
#import <Foundation/NSObject.h>
#import <Foundation/NSProgress.h>
#include <dispatch/dispatch.h>

NS_ASSUME_NONNULL_BEGIN

/* GNUstep's names for the blocks' type. */
typedef void (^GSOperationCompletionBlock)(void);
typedef void (^GSBlockOperationBlock)(void);

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
  NSOperationQueuePriorityVeryLow = -8,
  NSOperationQueuePriorityLow = -4,
  NSOperationQueuePriorityNormal = 0,
  NSOperationQueuePriorityHigh = 4,
  NSOperationQueuePriorityVeryHigh = 8
};

enum { NSOperationQueueDefaultMaxConcurrentOperationCount = -1 };

GS_EXPORT_CLASS
@interface NSOperation : NSObject
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isReady) BOOL ready;
@property(readonly, getter=isConcurrent) BOOL concurrent;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;
@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
/* It is kept, and has no effect. */
@property double threadPriority;
@property(nullable, copy) NSString *name;
/* It runs on another thread once the operation has finished, and is then released. */
@property(nullable, copy) void (^completionBlock)(void);

- (void)start;
- (void)main;
- (void)cancel;
- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
- (void)waitUntilFinished;
@end

GS_EXPORT_CLASS
@interface NSBlockOperation : NSOperation
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;

+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@end

GS_EXPORT_CLASS
@interface NSOperationQueue : NSObject <NSProgressReporting>
@property(class, readonly, strong, nullable) NSOperationQueue *currentQueue;
@property(class, readonly, strong) NSOperationQueue *mainQueue;

@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property(nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
#if OS_OBJECT_USE_OBJC
@property(nullable, strong) dispatch_queue_t underlyingQueue;
#else
@property(nullable, assign) dispatch_queue_t underlyingQueue;
#endif
/* It counts the operations that finish, once it has been given a total. */
@property(readonly, strong) NSProgress *progress;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
/* The block runs after all that is in the queue, and before all that is added later. */
- (void)addBarrierBlock:(void (^)(void))barrier;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;
@end

NS_ASSUME_NONNULL_END

#endif

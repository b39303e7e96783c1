// How much of some work is done. A progress may stand for a share of its parent's work.
#pragma once

#import <Foundation/NSObject.h>

@class NSNumber;

typedef NSString *NSProgressKind;
typedef NSString *NSProgressUserInfoKey;
typedef NSString *NSProgressFileOperationKind;

FOUNDATION_EXPORT NSProgressKind const NSProgressKindFile;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey,
    NSProgressThroughputKey, NSProgressFileOperationKindKey, NSProgressFileURLKey,
    NSProgressFileTotalCountKey, NSProgressFileCompletedCountKey;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDownloading,
    NSProgressFileOperationKindUploading, NSProgressFileOperationKindReceiving,
    NSProgressFileOperationKindCopying;

@interface NSProgress : NSObject

+ (NSProgress *)currentProgress;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)share;
- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo;

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)share;
- (void)becomeCurrentWithPendingUnitCount:(int64_t)share;
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)share
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work;

@property int64_t totalUnitCount;
@property int64_t completedUnitCount;
@property(readonly) double fractionCompleted;
@property(readonly, getter=isIndeterminate) BOOL indeterminate;
@property(readonly, getter=isFinished) BOOL finished;
@property(copy) NSString *localizedDescription;
@property(copy) NSString *localizedAdditionalDescription;

@property(getter=isCancellable) BOOL cancellable;
@property(getter=isPausable) BOOL pausable;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isPaused) BOOL paused;
/// A handler is called on the thread that cancels, pauses or resumes.
@property(copy) void (^cancellationHandler)(void);
@property(copy) void (^pausingHandler)(void);
@property(copy) void (^resumingHandler)(void);
- (void)cancel;
- (void)pause;
- (void)resume;

@property(copy) NSProgressKind kind;
@property(readonly) NSDictionary<NSProgressUserInfoKey, id> *userInfo;
- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key;
@property(copy) NSNumber *estimatedTimeRemaining;
@property(copy) NSNumber *throughput;
@property(copy) NSProgressFileOperationKind fileOperationKind;
@property(copy) NSURL *fileURL;
@property(copy) NSNumber *fileTotalCount;
@property(copy) NSNumber *fileCompletedCount;

@end

@protocol NSProgressReporting <NSObject>
@property(readonly) NSProgress *progress;
@end

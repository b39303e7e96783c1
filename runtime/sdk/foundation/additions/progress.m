// NSProgress. Each one's lock guards its own variables, and is never held while another is taken
// or an observer is told.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSProgress.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSThread.h>

NSProgressKind const NSProgressKindFile = @"NSProgressKindFile";
NSString *const NSProgressEstimatedTimeRemainingKey = @"NSProgressEstimatedTimeRemainingKey";
NSString *const NSProgressThroughputKey = @"NSProgressThroughputKey";
NSString *const NSProgressFileOperationKindKey = @"NSProgressFileOperationKindKey";
NSString *const NSProgressFileURLKey = @"NSProgressFileURLKey";
NSString *const NSProgressFileTotalCountKey = @"NSProgressFileTotalCountKey";
NSString *const NSProgressFileCompletedCountKey = @"NSProgressFileCompletedCountKey";
NSString *const NSProgressFileOperationKindDownloading = @"NSProgressFileOperationKindDownloading";
NSString *const NSProgressFileOperationKindUploading = @"NSProgressFileOperationKindUploading";
NSString *const NSProgressFileOperationKindReceiving = @"NSProgressFileOperationKindReceiving";
NSString *const NSProgressFileOperationKindCopying = @"NSProgressFileOperationKindCopying";

// A progress that is current on a thread, and the share that its next child will get.
@interface HeraldCurrentProgress : NSObject
@property NSProgress *progress;
@property int64_t share;
@end

@implementation HeraldCurrentProgress
@end

static NSMutableArray<HeraldCurrentProgress *> *currentOnThisThread(void) {
  NSMutableDictionary *variables = NSThread.currentThread.threadDictionary;
  return variables[@"HeraldCurrentProgress"]
             ?: (variables[@"HeraldCurrentProgress"] = [NSMutableArray array]);
}

@interface NSProgress ()
@property(weak) NSProgress *herald_parent;
// How many of the parent's units this one stands for.
@property int64_t herald_share;
@end

@implementation NSProgress {
  int64_t _total, _completed;
  // The children that have not finished.
  NSArray<NSProgress *> *_children;
  NSMutableDictionary *_details;
  NSString *_text, *_additionalText;
}

+ (NSProgress *)currentProgress {
  return currentOnThisThread().lastObject.progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count {
  NSProgress *progress = [[self alloc] initWithParent:self.currentProgress userInfo:nil];
  progress.totalUnitCount = count;
  return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count {
  return [self progressWithTotalUnitCount:count parent:nil pendingUnitCount:0];
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)share {
  NSProgress *progress = [[self alloc] initWithParent:nil userInfo:nil];
  progress.totalUnitCount = count;
  [parent addChild:progress withPendingUnitCount:share];
  return progress;
}

- (instancetype)init {
  return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo {
  self = [super init];
  _children = @[];
  _details = [NSMutableDictionary dictionaryWithDictionary:userInfo];
  _cancellable = YES;
  HeraldCurrentProgress *current = parent ? currentOnThisThread().lastObject : nil;
  if (current.progress == parent && current.share) {
    [parent addChild:self withPendingUnitCount:current.share];
    current.share = 0;
  }
  return self;
}

// Counts

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return ![key hasSuffix:@"UnitCount"];
}

+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  NSArray *derived = @[
    @"finished", @"indeterminate", @"localizedDescription", @"localizedAdditionalDescription"
  ];
  return [derived containsObject:key] ? [NSSet setWithObject:@"fractionCompleted"]
                                      : [super keyPathsForValuesAffectingValueForKey:key];
}

// A change to a count changes the fraction of every ancestor too.
- (void)herald_change:(NSString *)key with:(void(NS_NOESCAPE ^)(void))change {
  NSMutableArray<NSProgress *> *line = [NSMutableArray array];
  for (NSProgress *each = self; each; each = each.herald_parent)
    [line addObject:each];
  for (NSProgress *each in line)
    [each willChangeValueForKey:@"fractionCompleted"];
  [self willChangeValueForKey:key];
  @synchronized(self) {
    change();
  }
  [self didChangeValueForKey:key];
  for (NSProgress *each in line.reverseObjectEnumerator)
    [each didChangeValueForKey:@"fractionCompleted"];
  if (self.finished)
    [self.herald_parent herald_takeShareOf:self];
}

- (void)herald_takeShareOf:(NSProgress *)child {
  child.herald_parent = nil;
  [self herald_change:@"completedUnitCount"
                 with:^{
                   NSMutableArray *others = [_children mutableCopy];
                   [others removeObjectIdenticalTo:child];
                   if (others.count < _children.count)
                     _completed += child.herald_share;
                   _children = others;
                 }];
}

- (int64_t)totalUnitCount {
  @synchronized(self) {
    return _total;
  }
}

- (void)setTotalUnitCount:(int64_t)count {
  [self herald_change:@"totalUnitCount"
                 with:^{
                   _total = count;
                 }];
}

- (int64_t)completedUnitCount {
  @synchronized(self) {
    return _completed;
  }
}

- (void)setCompletedUnitCount:(int64_t)count {
  [self herald_change:@"completedUnitCount"
                 with:^{
                   _completed = count;
                 }];
}

- (BOOL)isIndeterminate {
  @synchronized(self) {
    return _total < 0 || _completed < 0 || (_total == 0 && _completed == 0);
  }
}

- (BOOL)isFinished {
  @synchronized(self) {
    return !self.indeterminate && _completed >= _total;
  }
}

- (double)fractionCompleted {
  double done, total;
  NSArray<NSProgress *> *children;
  @synchronized(self) {
    if (self.indeterminate || _total == 0)
      return self.finished;
    done = _completed, total = _total, children = _children;
  }
  for (NSProgress *child in children)
    done += child.herald_share * child.fractionCompleted;
  return done / total;
}

// Children

- (NSArray<NSProgress *> *)herald_children {
  @synchronized(self) {
    return _children;
  }
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)share {
  if (child.herald_parent)
    [NSException raise:NSInvalidArgumentException format:@"The progress already has a parent"];
  child.herald_share = share;
  [self herald_change:@"herald_children"
                 with:^{
                   _children = [_children arrayByAddingObject:child];
                 }];
  child.herald_parent = self;
  if (child.finished)
    [self herald_takeShareOf:child];
  if (self.cancelled)
    [child cancel];
  if (self.paused)
    [child pause];
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)share {
  HeraldCurrentProgress *current = [HeraldCurrentProgress new];
  current.progress = self;
  current.share = share;
  [currentOnThisThread() addObject:current];
}

- (void)resignCurrent {
  if (NSProgress.currentProgress != self)
    [NSException raise:NSInvalidArgumentException format:@"The progress is not the current one"];
  int64_t unclaimed = currentOnThisThread().lastObject.share;
  [currentOnThisThread() removeLastObject];
  if (unclaimed)
    [self herald_change:@"completedUnitCount"
                   with:^{
                     _completed += unclaimed;
                   }];
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)share
                                  usingBlock:(void(NS_NOESCAPE ^)(void))work {
  [self becomeCurrentWithPendingUnitCount:share];
  @try {
    work();
  } @finally {
    [self resignCurrent];
  }
}

// Stopping

// Returns whether the flag has changed.
- (BOOL)herald_set:(BOOL *)flag to:(BOOL)value forKey:(NSString *)key {
  [self willChangeValueForKey:key];
  BOOL before = __atomic_exchange_n(flag, value, __ATOMIC_SEQ_CST);
  [self didChangeValueForKey:key];
  return before != value;
}

static void callIfSet(void (^handler)(void)) {
  if (handler)
    handler();
}

- (void)cancel {
  if ([self herald_set:&_cancelled to:YES forKey:@"cancelled"])
    callIfSet(self.cancellationHandler);
  [self.herald_children makeObjectsPerformSelector:_cmd];
}

- (void)pause {
  if ([self herald_set:&_paused to:YES forKey:@"paused"])
    callIfSet(self.pausingHandler);
  [self.herald_children makeObjectsPerformSelector:_cmd];
}

- (void)resume {
  [self herald_set:&_paused to:NO forKey:@"paused"];
  callIfSet(self.resumingHandler);
  [self.herald_children makeObjectsPerformSelector:_cmd];
}

// Details

- (NSString *)localizedDescription {
  int percent = 100 * self.fractionCompleted;
  @synchronized(self) {
    return _text ?: [NSString stringWithFormat:@"%d%% completed", percent];
  }
}

- (void)setLocalizedDescription:(NSString *)text {
  @synchronized(self) {
    _text = [text copy];
  }
}

- (NSString *)localizedAdditionalDescription {
  @synchronized(self) {
    return _additionalText ?: [NSString stringWithFormat:@"%ld of %ld", _completed, _total];
  }
}

- (void)setLocalizedAdditionalDescription:(NSString *)text {
  @synchronized(self) {
    _additionalText = [text copy];
  }
}

- (NSDictionary *)userInfo {
  @synchronized(self) {
    return [_details copy];
  }
}

- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key {
  [self willChangeValueForKey:@"userInfo"];
  @synchronized(self) {
    _details[key] = object;
  }
  [self didChangeValueForKey:@"userInfo"];
}

#define DETAIL(getter, setter, key)                                                                \
  -(id)getter {                                                                                    \
    return self.userInfo[key];                                                                     \
  }                                                                                                \
  -(void)setter : (id)value {                                                                      \
    [self setUserInfoObject:[value copy] forKey:key];                                              \
  }

DETAIL(estimatedTimeRemaining, setEstimatedTimeRemaining, NSProgressEstimatedTimeRemainingKey)
DETAIL(throughput, setThroughput, NSProgressThroughputKey)
DETAIL(fileOperationKind, setFileOperationKind, NSProgressFileOperationKindKey)
DETAIL(fileURL, setFileURL, NSProgressFileURLKey)
DETAIL(fileTotalCount, setFileTotalCount, NSProgressFileTotalCountKey)
DETAIL(fileCompletedCount, setFileCompletedCount, NSProgressFileCompletedCountKey)

@end

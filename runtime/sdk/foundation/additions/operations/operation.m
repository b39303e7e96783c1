// NSOperation: its state, its dependencies and its waiters. queue.m has its queues.

#import "../locking.h"
#import "scheduling.h"

#import <Foundation/NSException.h>
#import <Foundation/NSHashTable.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSSet.h>
#include <objc/runtime.h>

// Hears from the subclasses that keep their own state, which announce it by key-value observing.
@interface HeraldOperationObserver : NSObject
@end

static HeraldOperationObserver *observer;

@implementation NSOperation {
  // Subclasses synthesize _finished and its like, so these names are different.
  pthread_mutex_t _stateLock;
  _Atomic BOOL _wasCancelled, _wasStarted, _isRunningMain, _ranToEnd;
  _Atomic NSOperationQueuePriority _priority;
  NSArray<NSString *> *_observedKeys;

  // The lock guards the rest.
  BOOL _finishWasNoticed;
  NSOperationQueue *_owningQueue;
  NSUInteger _ticket;
  NSMutableArray<NSOperation *> *_allDependencies;
  NSHashTable<NSOperation *> *_unfinishedDependencies;
  NSHashTable<NSOperation *> *_dependents;
  dispatch_group_t _waiters;
}

+ (void)initialize {
  if (self == [NSOperation class])
    observer = [HeraldOperationObserver new];
}

// A change is announced under the getter's name, and may be observed under the property's.
+ (NSSet *)keyPathsForValuesAffectingCancelled {
  return [NSSet setWithObject:@"isCancelled"];
}
+ (NSSet *)keyPathsForValuesAffectingExecuting {
  return [NSSet setWithObject:@"isExecuting"];
}
+ (NSSet *)keyPathsForValuesAffectingFinished {
  return [NSSet setWithObject:@"isFinished"];
}
+ (NSSet *)keyPathsForValuesAffectingReady {
  return [NSSet setWithObject:@"isReady"];
}

static BOOL overrides(NSOperation *operation, SEL selector) {
  return class_getMethodImplementation(object_getClass(operation), selector) !=
         class_getMethodImplementation([NSOperation class], selector);
}

static NSHashTable *newTable(NSPointerFunctionsOptions memory) {
  return [[NSHashTable alloc] initWithOptions:memory | NSPointerFunctionsObjectPointerPersonality
                                     capacity:0];
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _qualityOfService = NSQualityOfServiceDefault;
  _threadPriority = 0.5;
  if (overrides(self, @selector(isFinished)))
    _observedKeys = @[ @"finished" ];
  if (overrides(self, @selector(isReady)))
    _observedKeys = [_observedKeys ?: @[] arrayByAddingObject:@"ready"];
  for (NSString *key in _observedKeys)
    [self addObserver:observer forKeyPath:key options:0 context:NULL];
  return self;
}

- (void)dealloc {
  for (NSString *key in _observedKeys)
    [self removeObserver:observer forKeyPath:key];
  // Each of a long chain of operations owns the one before, and to free them by recursion would
  // overflow the stack. So the first to die frees the others' dependencies, in a loop.
  static _Thread_local __unsafe_unretained NSMutableArray *orphans;
  if (!_allDependencies)
    return;
  _unfinishedDependencies = nil;
  if (orphans) {
    [orphans addObjectsFromArray:_allDependencies];
    return;
  }
  for (orphans = _allDependencies; orphans.count > 0;) {
    @autoreleasepool {
      __autoreleasing __attribute__((unused)) id orphan = orphans.lastObject;
      [orphans removeLastObject];
    }
  }
  orphans = nil;
}

- (BOOL)isCancelled {
  return _wasCancelled;
}

- (BOOL)isExecuting {
  return _isRunningMain;
}

- (BOOL)isFinished {
  return _ranToEnd;
}

- (BOOL)isConcurrent {
  return NO;
}

- (BOOL)isAsynchronous {
  return NO;
}

- (BOOL)isReady {
  HOLD(_stateLock);
  return _wasCancelled || _unfinishedDependencies.count == 0;
}

- (void)herald_tellQueue {
  NSOperationQueue *queue;
  {
    HOLD(_stateLock);
    queue = _owningQueue;
  }
  [queue herald_reconsider:self];
}

// Makes a change, under the lock, after which the operation may be ready or no longer so.
- (void)herald_changeReadiness:(void (^)(void))change {
  [self willChangeValueForKey:@"isReady"];
  {
    HOLD(_stateLock);
    change();
  }
  [self didChangeValueForKey:@"isReady"];
  [self herald_tellQueue];
}

- (NSOperationQueuePriority)queuePriority {
  return _priority;
}

// A value between two of the five priorities counts as the one nearer to normal.
- (void)setQueuePriority:(NSOperationQueuePriority)priority {
  _priority =
      MAX(NSOperationQueuePriorityVeryLow, MIN(priority, NSOperationQueuePriorityVeryHigh)) / 4 * 4;
  [self herald_tellQueue];
}

- (void)cancel {
  if (_wasCancelled || self.isFinished)
    return;
  [self willChangeValueForKey:@"isCancelled"];
  [self herald_changeReadiness:^{
    self->_wasCancelled = YES;
  }];
  [self didChangeValueForKey:@"isCancelled"];
}

- (NSArray *)dependencies {
  HOLD(_stateLock);
  return [_allDependencies copy] ?: @[];
}

- (void)addDependency:(NSOperation *)operation {
  if (![operation isKindOfClass:[NSOperation class]] || operation == self)
    [NSException raise:NSInvalidArgumentException
                format:@"-[%@ addDependency:]: %@ is not another operation", self.class, operation];
  [self willChangeValueForKey:@"dependencies"];
  [self herald_changeReadiness:^{
    if (!self->_allDependencies) {
      self->_allDependencies = [NSMutableArray new];
      self->_unfinishedDependencies = newTable(NSPointerFunctionsStrongMemory);
    }
    if ([self->_allDependencies indexOfObjectIdenticalTo:operation] == NSNotFound)
      [self->_allDependencies addObject:operation];
    [self->_unfinishedDependencies addObject:operation];
  }];
  [self didChangeValueForKey:@"dependencies"];
  if (![operation herald_addDependent:self] || operation.isFinished)
    [self herald_stopWaitingFor:operation];
}

// Returns NO if it is too late for the dependent to be told of the end.
- (BOOL)herald_addDependent:(NSOperation *)dependent {
  HOLD(_stateLock);
  if (_finishWasNoticed)
    return NO;
  _dependents = _dependents ?: newTable(NSPointerFunctionsWeakMemory);
  [_dependents addObject:dependent];
  return YES;
}

- (void)herald_stopWaitingFor:(NSOperation *)operation {
  [self herald_changeReadiness:^{
    [self->_unfinishedDependencies removeObject:operation];
  }];
}

- (void)removeDependency:(NSOperation *)operation {
  [self willChangeValueForKey:@"dependencies"];
  {
    HOLD(_stateLock);
    [_allDependencies removeObjectIdenticalTo:operation];
  }
  [self didChangeValueForKey:@"dependencies"];
  [self herald_stopWaitingFor:operation];
}

- (void)main {
}

- (void)start {
  if (!self.isReady)
    [NSException raise:NSInvalidArgumentException
                format:@"-[%@ start]: the operation is not ready", self.class];
  if (__c11_atomic_exchange(&_wasStarted, YES, __ATOMIC_SEQ_CST))
    [NSException raise:NSInvalidArgumentException
                format:@"-[%@ start]: the operation has already been started", self.class];
  if (!self.isCancelled) {
    [self willChangeValueForKey:@"isExecuting"];
    _isRunningMain = YES;
    [self didChangeValueForKey:@"isExecuting"];
    @autoreleasepool {
      [self main];
    }
  }
  [self herald_endMain];
}

- (void)herald_endMain {
  if (!_wasStarted || _ranToEnd)
    return;
  BOOL wasRunning = _isRunningMain;
  [self willChangeValueForKey:@"isFinished"];
  if (wasRunning)
    [self willChangeValueForKey:@"isExecuting"];
  _isRunningMain = NO;
  _ranToEnd = YES;
  if (wasRunning)
    [self didChangeValueForKey:@"isExecuting"];
  [self didChangeValueForKey:@"isFinished"];
  [self herald_noticeFinish];
}

- (void)waitUntilFinished {
  dispatch_group_t waiters;
  {
    HOLD(_stateLock);
    if (_finishWasNoticed)
      return;
    if (!_waiters)
      dispatch_group_enter(_waiters = dispatch_group_create());
    waiters = _waiters;
  }
  [self herald_noticeFinish];
  dispatch_group_wait(waiters, DISPATCH_TIME_FOREVER);
}

- (NSQualityOfService)herald_quality {
  return _qualityOfService;
}

- (NSUInteger)herald_ticket {
  HOLD(_stateLock);
  return _ticket;
}

- (BOOL)herald_joinQueue:(NSOperationQueue *)queue withTicket:(NSUInteger)ticket {
  HOLD(_stateLock);
  if (_ticket || _finishWasNoticed)
    return NO;
  _owningQueue = queue;
  _ticket = ticket;
  return YES;
}

- (void)herald_noticeFinish {
  if (!self.isFinished)
    return;
  NSOperationQueue *queue;
  NSHashTable<NSOperation *> *dependents;
  dispatch_group_t waiters;
  {
    HOLD(_stateLock);
    if (_finishWasNoticed)
      return;
    _finishWasNoticed = YES;
    queue = _owningQueue, dependents = _dependents, waiters = _waiters;
    _owningQueue = nil, _dependents = nil;
  }
  // The dependents come first, so that the queue's next choice includes them.
  for (NSOperation *dependent in dependents.allObjects)
    [dependent herald_stopWaitingFor:self];
  void (^completion)(void) = self.completionBlock;
  if (completion) {
    self.completionBlock = nil;
    dispatch_async(globalQueueFor(_qualityOfService, 0), ^{
      completion();
      // The block may refer to the operation weakly, and expects to find it.
      (void)self;
    });
  }
  [queue herald_remove:self];
  if (waiters)
    dispatch_group_leave(waiters);
}

@end

@implementation HeraldOperationObserver
- (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
  if ([key isEqualToString:@"ready"]) {
    [operation herald_tellQueue];
    return;
  }
  // The queue may be the last owner, and the method that announces the end has yet to return.
  __autoreleasing NSOperation *survivor = operation;
  [survivor herald_noticeFinish];
}
@end

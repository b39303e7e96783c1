// NSOperationQueue on libdispatch. The queue decides which operation may start, and a dispatch
// queue starts it. An operation is known by its ticket, so that sets of tickets keep their order.

#import "../locking.h"
#import "scheduling.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSValue.h>

enum { PriorityCount = 5 };

static _Thread_local __unsafe_unretained NSOperationQueue *currentQueue;
static NSOperationQueue *mainQueue;

// This is in apple/run-loop/ignored-exceptions.m.
void HeraldIgnore(NSException *exception);

// A barrier is not one of the queue's operations, as far as users can see.
@interface HeraldBarrierOperation : NSBlockOperation
@end
@implementation HeraldBarrierOperation
@end

@implementation NSOperationQueue {
  pthread_mutex_t _queueLock;
  pthread_cond_t _didEmpty;
  // The lock guards all of these.
  NSUInteger _lastTicket;
  NSMutableDictionary<NSNumber *, NSOperation *> *_byTicket;
  NSMutableIndexSet *_unfinished, *_started, *_barriers;
  NSMutableIndexSet *_ready[PriorityCount]; // From the highest priority to the lowest.
  NSUInteger _startedCount;
  NSInteger _width;
  BOOL _isPaused;
  dispatch_queue_t _target;
  NSProgress *_finishedUnits;
}

+ (NSOperationQueue *)mainQueue {
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.name = @"NSOperationQueue Main Queue";
    queue.maxConcurrentOperationCount = 1;
    queue.qualityOfService = NSQualityOfServiceUserInteractive;
    queue.underlyingQueue = dispatch_get_main_queue();
    mainQueue = queue;
  });
  return mainQueue;
}

+ (NSOperationQueue *)currentQueue {
  return currentQueue ?: NSThread.isMainThread ? self.mainQueue : nil;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  _byTicket = [NSMutableDictionary new];
  _unfinished = [NSMutableIndexSet new];
  _started = [NSMutableIndexSet new];
  _barriers = [NSMutableIndexSet new];
  for (int rank = 0; rank < PriorityCount; ++rank)
    _ready[rank] = [NSMutableIndexSet new];
  _width = NSOperationQueueDefaultMaxConcurrentOperationCount;
  _qualityOfService = NSQualityOfServiceDefault;
  _name = [NSString stringWithFormat:@"NSOperationQueue %p", self];
  return self;
}

// MARK: Scheduling

// The lock is held.
static void withdraw(NSOperationQueue *self, NSUInteger ticket) {
  for (int rank = 0; rank < PriorityCount; ++rank)
    [self->_ready[rank] removeIndex:ticket];
}

// Returns the next ticket that may start, or NSNotFound. The lock is held.
static NSUInteger nextTicket(NSOperationQueue *self) {
  if (self->_isPaused || (self->_width >= 0 && self->_startedCount >= (NSUInteger)self->_width))
    return NSNotFound;
  NSUInteger barrier = self->_barriers.firstIndex;
  for (int rank = 0; rank < PriorityCount; ++rank) {
    NSUInteger ticket = self->_ready[rank].firstIndex;
    if (ticket < barrier || (ticket == barrier && ticket == self->_unfinished.firstIndex))
      return ticket;
  }
  return NSNotFound;
}

// A serial queue runs where serial dispatch queues do. It has a thread even when every worker of
// the global queue is blocked, and those may well be waiting for it. The lock is held.
static dispatch_queue_t placeFor(NSOperationQueue *self, NSOperation *operation) {
  NSQualityOfService quality = MAX(self->_qualityOfService, operation.herald_quality);
  return self->_target ?: globalQueueFor(quality, self->_width == 1 ? Overcommits : 0);
}

static void run(NSOperationQueue *self, NSOperation *operation);

// Hands over every operation that may start. The lock is held, which keeps them in order.
static void startOperations(NSOperationQueue *self) {
  for (NSUInteger ticket; (ticket = nextTicket(self)) != NSNotFound;) {
    withdraw(self, ticket);
    [self->_started addIndex:ticket];
    ++self->_startedCount;
    NSOperation *operation = self->_byTicket[@(ticket)];
    dispatch_async(placeFor(self, operation), ^{
      @autoreleasepool {
        run(self, operation);
      }
    });
  }
}

// The lock is held.
static void giveUpPlace(NSOperationQueue *self, NSUInteger ticket) {
  if ([self->_started containsIndex:ticket]) {
    [self->_started removeIndex:ticket];
    --self->_startedCount;
  }
  startOperations(self);
}

static NSInteger rankOf(NSOperation *operation) {
  NSInteger rank = (NSOperationQueuePriorityVeryHigh - operation.queuePriority) / 4;
  return MAX(0, MIN(rank, PriorityCount - 1));
}

// An operation may wait long for a worker. If the queue has been suspended meanwhile, it goes back.
static BOOL putBackIfPaused(NSOperationQueue *self, NSOperation *operation) {
  NSUInteger ticket = operation.herald_ticket;
  NSInteger rank = rankOf(operation);
  HOLD(self->_queueLock);
  if (!self->_isPaused || ![self->_started containsIndex:ticket])
    return NO;
  [self->_ready[rank] addIndex:ticket];
  giveUpPlace(self, ticket);
  return YES;
}

static void run(NSOperationQueue *self, NSOperation *operation) {
  if (putBackIfPaused(self, operation))
    return;
  // It may have gained a dependency, or been started by hand, since it was found ready.
  if (!operation.isReady) {
    {
      HOLD(self->_queueLock);
      giveUpPlace(self, operation.herald_ticket);
    }
    [self herald_reconsider:operation];
    return;
  }
  NSOperationQueue *outer = currentQueue;
  currentQueue = self;
  @try {
    if (!operation.isFinished && !operation.isExecuting)
      [operation start];
  } @catch (NSException *exception) {
    HeraldIgnore(exception);
    NSLog(@"%@ raised %@: %@", operation, exception.name, exception.reason);
    [operation herald_endMain];
  }
  currentQueue = outer;
  [operation herald_noticeFinish];
}

- (void)herald_reconsider:(NSOperation *)operation {
  if (!operation.isReady)
    return;
  NSUInteger ticket = operation.herald_ticket;
  NSInteger rank = rankOf(operation);
  HOLD(_queueLock);
  if (![_unfinished containsIndex:ticket] || [_started containsIndex:ticket])
    return;
  withdraw(self, ticket);
  [_ready[rank] addIndex:ticket];
  startOperations(self);
}

- (void)herald_changeOperations:(void (^)(void))change {
  [self willChangeValueForKey:@"operations"];
  [self willChangeValueForKey:@"operationCount"];
  {
    HOLD(_queueLock);
    change();
  }
  [self didChangeValueForKey:@"operationCount"];
  [self didChangeValueForKey:@"operations"];
}

- (void)herald_remove:(NSOperation *)operation {
  NSUInteger ticket = operation.herald_ticket;
  NSProgress *progress;
  {
    HOLD(_queueLock);
    progress = [_barriers containsIndex:ticket] ? nil : _finishedUnits;
  }
  if (progress.totalUnitCount > 0) {
    @synchronized(progress) {
      progress.completedUnitCount += 1;
    }
  }
  [self herald_changeOperations:^{
    [self->_byTicket removeObjectForKey:@(ticket)];
    [self->_unfinished removeIndex:ticket];
    [self->_barriers removeIndex:ticket];
    withdraw(self, ticket);
    giveUpPlace(self, ticket);
    if (self->_byTicket.count == 0)
      pthread_cond_broadcast(&self->_didEmpty);
  }];
}

// MARK: Adding and waiting

- (void)addOperation:(NSOperation *)operation {
  if (![operation isKindOfClass:[NSOperation class]])
    [NSException raise:NSInvalidArgumentException
                format:@"-[NSOperationQueue addOperation:]: %@ is not an operation", operation];
  __block BOOL joined = NO;
  BOOL isBarrier = [operation isKindOfClass:[HeraldBarrierOperation class]];
  if (!operation.isExecuting && !operation.isFinished)
    [self herald_changeOperations:^{
      NSUInteger ticket = ++self->_lastTicket;
      if (!(joined = [operation herald_joinQueue:self withTicket:ticket]))
        return;
      self->_byTicket[@(ticket)] = operation;
      [self->_unfinished addIndex:ticket];
      if (isBarrier)
        [self->_barriers addIndex:ticket];
    }];
  if (!joined)
    [NSException raise:NSInvalidArgumentException
                format:@"-[NSOperationQueue addOperation:]: %@ is in a queue or has been started",
                       operation];
  [self herald_reconsider:operation];
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait {
  for (NSOperation *operation in operations)
    [self addOperation:operation];
  for (NSOperation *operation in wait ? operations : nil)
    [operation waitUntilFinished];
}

- (void)addOperationWithBlock:(void (^)(void))block {
  [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
}

- (void)addBarrierBlock:(void (^)(void))barrier {
  [self addOperation:[HeraldBarrierOperation blockOperationWithBlock:barrier]];
}

- (void)cancelAllOperations {
  for (NSOperation *operation in self.operations)
    [operation cancel];
}

- (void)waitUntilAllOperationsAreFinished {
  HOLD(_queueLock);
  while (_byTicket.count > 0)
    pthread_cond_wait(&_didEmpty, &_queueLock);
}

// MARK: Properties

- (NSArray *)operations {
  NSMutableArray *operations = [NSMutableArray new];
  HOLD(_queueLock);
  for (NSUInteger ticket = _unfinished.firstIndex; ticket != NSNotFound;
       ticket = [_unfinished indexGreaterThanIndex:ticket])
    if (![_barriers containsIndex:ticket])
      [operations addObject:_byTicket[@(ticket)]];
  return operations;
}

- (NSUInteger)operationCount {
  HOLD(_queueLock);
  return _byTicket.count - _barriers.count;
}

- (NSInteger)maxConcurrentOperationCount {
  HOLD(_queueLock);
  return _width;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
  if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
    [NSException raise:NSInvalidArgumentException
                format:@"an NSOperationQueue cannot run %ld operations at once", (long)count];
  HOLD(_queueLock);
  if (self != mainQueue)
    _width = count;
  startOperations(self);
}

- (BOOL)isSuspended {
  HOLD(_queueLock);
  return _isPaused;
}

- (void)setSuspended:(BOOL)suspended {
  HOLD(_queueLock);
  _isPaused = suspended && self != mainQueue;
  startOperations(self);
}

- (dispatch_queue_t)underlyingQueue {
  HOLD(_queueLock);
  return _target;
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue {
  if (self.operationCount > 0)
    [NSException raise:NSInvalidArgumentException
                format:@"an NSOperationQueue must be empty to change its underlying queue"];
  HOLD(_queueLock);
  if (self != mainQueue)
    _target = queue;
}

- (NSProgress *)progress {
  HOLD(_queueLock);
  return _finishedUnits = _finishedUnits ?: [NSProgress discreteProgressWithTotalUnitCount:0];
}

@end

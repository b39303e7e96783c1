// Operation queues keep a Mac's rules of order, and follow operations that keep their own state.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

// The three ways in which libraries announce the end of an asynchronous operation.
@interface Later : NSOperation
@end
@implementation Later
- (BOOL)isAsynchronous {
  return YES;
}
- (void)end {
}
- (void)start {
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_global_queue(0, 0),
                 ^{
                   printf("%s ends\n", self.name.UTF8String);
                   [self end];
                 });
}
@end

@interface ByHand : Later
@end
@implementation ByHand {
  _Atomic BOOL _finished;
}
- (BOOL)isFinished {
  return _finished;
}
- (void)end {
  [self willChangeValueForKey:@"isFinished"];
  _finished = YES;
  [self didChangeValueForKey:@"isFinished"];
}
@end

@interface BySetter : Later
@property(readwrite, getter=isFinished) BOOL finished;
@end
@implementation BySetter
@synthesize finished = _finished;
- (void)end {
  self.finished = YES;
}
@end

@interface ByState : Later
@property int state;
@end
@implementation ByState
+ (NSSet *)keyPathsForValuesAffectingIsFinished {
  return [NSSet setWithObject:@"state"];
}
+ (NSSet *)keyPathsForValuesAffectingIsReady {
  return [NSSet setWithObject:@"state"];
}
- (BOOL)isReady {
  return self.state > 0 && super.isReady;
}
- (BOOL)isFinished {
  return self.state == 2;
}
- (void)end {
  self.state = 2;
}
@end

@interface Watcher : NSObject
@property dispatch_semaphore_t emptied;
@end
@implementation Watcher
- (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(id)queue
                        change:(NSDictionary *)change
                       context:(void *)context {
  if ([queue operationCount] == 0)
    dispatch_semaphore_signal(_emptied);
}
@end

static NSOperation *saying(const char *text) {
  return [NSBlockOperation blockOperationWithBlock:^{
    puts(text);
  }];
}

static NSOperationQueue *serialQueue(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  return queue;
}

static void order(void) {
  NSOperationQueue *queue = serialQueue();
  queue.suspended = YES;
  NSOperation *dependent = saying("dependent"), *needed = saying("needed"),
              *urgent = saying("urgent"), *cancelled = saying("cancelled");
  [dependent addDependency:needed];
  [cancelled addDependency:[NSOperation new]];
  [queue addOperations:@[ dependent, needed, cancelled, saying("plain"), urgent ]
      waitUntilFinished:NO];
  urgent.queuePriority = NSOperationQueuePriorityHigh;
  [cancelled cancel];
  printf("waiting: %d\n", (int)queue.operationCount); // CHECK: waiting: 5
  queue.suspended = NO;
  [queue waitUntilAllOperationsAreFinished];
  // CHECK: urgent
  // CHECK: needed
  // CHECK: dependent
  // CHECK: plain
  @try {
    [queue addOperation:urgent];
  } @catch (NSException *exception) {
    puts(exception.name.UTF8String); // CHECK: NSInvalidArgumentException
  }
}

static void asynchronous(void) {
  NSOperationQueue *queue = serialQueue();
  ByState *gated = [ByState new];
  NSArray<NSOperation *> *operations = @[ gated, [ByHand new], [BySetter new] ];
  for (NSOperation *operation in operations)
    operation.name = NSStringFromClass(operation.class);
  dispatch_semaphore_t completed = dispatch_semaphore_create(0);
  operations[2].completionBlock = ^{
    gated.state = 1;
  };
  gated.completionBlock = ^{
    dispatch_semaphore_signal(completed);
  };
  [queue addOperations:operations waitUntilFinished:YES];
  dispatch_semaphore_wait(completed, DISPATCH_TIME_FOREVER);
  // CHECK: ByHand ends
  // CHECK: BySetter ends
  // CHECK: ByState ends
}

static void barriers(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.progress.totalUnitCount = 4000;
  __block _Atomic int count = 0;
  for (int round = 0; round < 2; ++round) {
    for (int i = 0; i < 2000; ++i)
      [queue addOperationWithBlock:^{
        ++count;
      }];
    [queue addBarrierBlock:^{
      printf("barrier after %d\n", count);
    }];
  }
  [queue waitUntilAllOperationsAreFinished];
  // CHECK: barrier after 2000
  // CHECK: barrier after 4000
  printf("progress: %d\n", (int)queue.progress.completedUnitCount); // CHECK: progress: 4000
}

static void places(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.qualityOfService = NSQualityOfServiceUtility;
  [queue addOperationWithBlock:^{
    // CHECK: current 1, class 1
    printf("current %d, class %d\n", NSOperationQueue.currentQueue == queue,
           qos_class_self() == QOS_CLASS_UTILITY);
  }];
  [queue waitUntilAllOperationsAreFinished];

  queue.underlyingQueue = dispatch_queue_create("underlying", NULL);
  Watcher *watcher = [Watcher new];
  watcher.emptied = dispatch_semaphore_create(0);
  [queue addObserver:watcher forKeyPath:@"operationCount" options:0 context:NULL];
  __block BOOL isDone = NO;
  [queue addOperationWithBlock:^{
    puts(dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL)); // CHECK: underlying
    [NSOperationQueue.mainQueue addOperationWithBlock:^{
      printf("main: %d\n", NSThread.isMainThread); // CHECK: main: 1
      isDone = YES;
    }];
  }];
  dispatch_semaphore_wait(watcher.emptied, DISPATCH_TIME_FOREVER);
  [queue removeObserver:watcher forKeyPath:@"operationCount"];
  while (!isDone)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
}

// An operation whose blocks refer to it is freed once it has run.
static void cycles(void) {
  __weak NSOperation *weak;
  @autoreleasepool {
    NSBlockOperation *operation = [NSBlockOperation new];
    id same = weak = operation;
    __block _Atomic int count = 0;
    for (int i = 0; i < 3; ++i)
      [operation addExecutionBlock:^{
        count += ![same isCancelled];
      }];
    [operation start];
    printf("blocks: %d\n", count); // CHECK: blocks: 3
  }
  printf("freed: %d\n", weak == nil); // CHECK: freed: 1
}

// Each operation of a chain owns the one before, and an exception does not hold up the next.
static void chain(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  NSOperation *failing = [NSBlockOperation blockOperationWithBlock:^{
    [NSException raise:@"Deliberate" format:@"from an operation"];
  }];
  NSOperation *next = saying("after the exception"); // CHECK: after the exception
  [next addDependency:failing];
  [queue addOperations:@[ next, failing ] waitUntilFinished:YES];

  __weak NSOperation *first;
  @autoreleasepool {
    NSOperation *last = [NSOperation new];
    first = last;
    for (int i = 0; i < 50000; ++i) {
      next = [NSOperation new];
      [next addDependency:last];
      last = next;
    }
    next = nil;
  }
  printf("chain freed: %d\n", first == nil); // CHECK: chain freed: 1
}

// Suspension also holds back the operations that are only waiting for a thread.
static void suspension(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  dispatch_queue_t busy = queue.underlyingQueue = dispatch_queue_create("busy", NULL);
  dispatch_suspend(busy);
  [queue addOperations:@[ saying("first"), saying("second") ] waitUntilFinished:NO];
  queue.suspended = YES;
  dispatch_resume(busy);
  dispatch_sync(busy, ^{
    puts("suspended"); // CHECK: suspended
  });
  queue.suspended = NO;
  [queue waitUntilAllOperationsAreFinished];
  // CHECK: first
  // CHECK: second
}

// A notification's poster waits for the observers that have queues, even for its own queue.
static void notifications(void) {
  NSNotificationCenter *centre = NSNotificationCenter.defaultCenter;
  for (NSOperationQueue *queue in @[ NSOperationQueue.mainQueue, serialQueue() ]) {
    __block int heard = 0;
    id observer = [centre addObserverForName:@"news"
                                      object:nil
                                       queue:queue
                                  usingBlock:^(NSNotification *notification) {
                                    usleep(1000);
                                    heard += NSOperationQueue.currentQueue == queue;
                                  }];
    [centre postNotificationName:@"news" object:nil];
    printf("heard: %d\n", heard); // CHECK-COUNT-2: heard: 1
    [centre removeObserver:observer];
  }
}

int main(void) {
  @autoreleasepool {
    order();
    asynchronous();
    barriers();
    places();
    cycles();
    chain();
    suspension();
    notifications();
  }
}

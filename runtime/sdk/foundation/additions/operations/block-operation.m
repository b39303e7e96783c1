// NSBlockOperation, which runs its blocks at the same time.

#import "../locking.h"
#import "scheduling.h"

#import <Foundation/NSException.h>

@implementation NSBlockOperation {
  pthread_mutex_t _blocksLock;
  NSArray<void (^)(void)> *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
  NSBlockOperation *operation = [self new];
  [operation addExecutionBlock:block];
  return operation;
}

- (void)addExecutionBlock:(void (^)(void))block {
  if (!block || self.isExecuting || self.isFinished)
    [NSException raise:NSInvalidArgumentException
                format:@"-[%@ addExecutionBlock:]: %s", self.class,
                       block ? "the operation has already been started" : "the block is nil"];
  HOLD(_blocksLock);
  _blocks = [_blocks ?: @[] arrayByAddingObject:[block copy]];
}

- (NSArray *)executionBlocks {
  HOLD(_blocksLock);
  return _blocks ?: @[];
}

- (void)main {
  NSArray<void (^)(void)> *blocks = self.executionBlocks;
  if (blocks.count == 1)
    blocks[0]();
  else
    dispatch_apply(blocks.count, globalQueueFor(self.qualityOfService, 0), ^(size_t index) {
      blocks[index]();
    });
}

// A block often refers to its own operation, to ask whether it has been cancelled.
- (void)start {
  [super start];
  __attribute__((objc_precise_lifetime)) NSArray *releasedOutsideTheLock = self.executionBlocks;
  HOLD(_blocksLock);
  _blocks = nil;
}

@end

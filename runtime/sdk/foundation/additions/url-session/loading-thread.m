// The thread that loads URLs. It has a run loop, which an NSURLProtocol expects.

#import "../locking.h"
#import "internal.h"

#include <sys/eventfd.h>

@interface HeraldLoadingThread : NSThread <RunLoopEvents>
@end

static pthread_mutex_t lock;
static NSMutableArray<void (^)(void)> *waitingBlocks;
static int doorbell;

@implementation HeraldLoadingThread

- (void)main {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  [loop addEvent:(void *)(intptr_t)doorbell
            type:ET_RDESC
         watcher:self
         forMode:NSDefaultRunLoopMode];
  for (;;) {
    @autoreleasepool {
      [loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
    }
  }
}

- (void)receivedEvent:(void *)data
                 type:(RunLoopEventType)type
                extra:(void *)extra
              forMode:(NSString *)mode {
  eventfd_t rings;
  eventfd_read(doorbell, &rings);
  NSArray<void (^)(void)> *blocks;
  {
    HOLD(lock);
    blocks = waitingBlocks;
    waitingBlocks = nil;
  }
  for (void (^block)(void) in blocks) {
    @autoreleasepool {
      block();
    }
  }
}

@end

void onLoadingThread(void (^block)(void)) {
  HOLD(lock);
  static NSThread *thread;
  if (!thread) {
    doorbell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (doorbell < 0)
      [NSException raise:NSGenericException
                  format:@"NSURLSession cannot start: %s", strerror(errno)];
    thread = [HeraldLoadingThread new];
    thread.name = @"NSURLSession";
    [thread start];
  }
  if (!waitingBlocks) {
    waitingBlocks = [NSMutableArray new];
    eventfd_write(doorbell, 1);
  }
  [waitingBlocks addObject:[block copy]];
}

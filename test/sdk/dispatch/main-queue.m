// The main run loop runs the main queue's work, and sleeps when there is none.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

@interface Mourner : NSObject
@end
@implementation Mourner
- (void)dealloc {
  puts("autoreleased object freed");
}
@end

// Returns how many times the run loop came back before the date.
static int runFor(NSTimeInterval seconds) {
  NSDate *end = [NSDate dateWithTimeIntervalSinceNow:seconds];
  int returns = 0;
  for (; end.timeIntervalSinceNow > 0; ++returns)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:end];
  return returns;
}

static void runUntil(BOOL (^isDone)(void)) {
  while (!isDone())
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
}

int main(void) {
  @autoreleasepool {
    dispatch_queue_t mainQueue = dispatch_get_main_queue();
    __block int step = 0;

    // Another thread is the first to ask for the main run loop.
    dispatch_semaphore_t asked = dispatch_semaphore_create(0);
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
      [NSRunLoop mainRunLoop];
      dispatch_semaphore_signal(asked);
      dispatch_sync(mainQueue, ^{
        printf("on the main thread: %d\n", NSThread.isMainThread); // CHECK: on the main thread: 1
        __autoreleasing id object __attribute__((unused)) = [Mourner new];
        step = 1;
      });
    });
    dispatch_semaphore_wait(asked, DISPATCH_TIME_FOREVER);
    runUntil(^BOOL {
      return step == 1;
    }); // CHECK: autoreleased object freed

    dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 10 * NSEC_PER_MSEC), mainQueue, ^{
      step = 2;
    });
    runUntil(^BOOL {
      return step == 2;
    });
    printf("sleeps: %d\n", runFor(0.05) <= 3); // CHECK: sleeps: 1

    // A run loop inside an item leaves the next one for later, and does not spin meanwhile.
    dispatch_async(mainQueue, ^{
      dispatch_async(mainQueue, ^{
        step = 3;
      });
      int returns = runFor(0.05);
      printf("nested: step %d, sleeps %d\n", step, returns <= 4); // CHECK: nested: step 2, sleeps 1
    });
    runUntil(^BOOL {
      return step == 3;
    });
    puts("done"); // CHECK: done
  }
}

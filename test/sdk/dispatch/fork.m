// The child of a fork can use queues, and a program that a worker starts can be signalled.
// RUN: %build_with_foundation && %run %t 2>&1 | %check
// qemu fails an assertion of its own when such a child starts a thread.
// UNSUPPORTED: qemu

#import <Foundation/Foundation.h>
#include <sys/wait.h>

static void useQueues(const char *who) {
  __block BOOL isDone = NO;
  [[NSOperationQueue new] addOperationWithBlock:^{
    dispatch_async(dispatch_queue_create("serial", NULL), ^{
      dispatch_async(dispatch_get_main_queue(), ^{
        isDone = YES;
      });
    });
  }];
  while (!isDone)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  printf("%s used queues\n", who);
}

static void inChild(dispatch_block_t block) {
  if (fork() == 0) {
    block();
    _exit(0);
  }
  int status;
  wait(&status);
  printf("signalled: %d\n", WIFSIGNALED(status));
}

static void useTimer(void) {
  dispatch_semaphore_t fired = dispatch_semaphore_create(0);
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_global_queue(0, 0),
                 ^{
                   dispatch_semaphore_signal(fired);
                 });
  dispatch_semaphore_wait(fired, DISPATCH_TIME_FOREVER);
}

int main(void) {
  @autoreleasepool {
    setlinebuf(stdout);
    useQueues("parent"); // CHECK: parent used queues
    inChild(^{
      useQueues("child"); // CHECK: child used queues
      useTimer();
    }); // CHECK: signalled: 0
    useQueues("parent"); // CHECK: parent used queues

    dispatch_group_t group = dispatch_group_create();
    dispatch_group_async(group, dispatch_get_global_queue(0, 0), ^{
      inChild(^{
        raise(SIGTERM);
      }); // CHECK: signalled: 1
    });
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);

    useTimer();
    // CHECK: {{.*}} the child of a fork cannot use timers or sources if its parent had used any; {{.*}}
    inChild(^{
      useTimer();
    }); // CHECK: signalled: 1
  }
}

// A global queue adds workers for those that block, and does not take a second over each.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>

int main(void) {
  // At one worker a second, the wait would end long before all had arrived.
  const long count = NSProcessInfo.processInfo.activeProcessorCount + 50;
  dispatch_group_t arrived = dispatch_group_create();
  for (long index = 0; index < count; ++index)
    dispatch_group_enter(arrived);
  for (long index = 0; index < count; ++index)
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
      dispatch_group_leave(arrived);
      dispatch_group_wait(arrived, DISPATCH_TIME_FOREVER);
    });
  long late = dispatch_group_wait(arrived, dispatch_time(DISPATCH_TIME_NOW, 30 * NSEC_PER_SEC));
  puts(late ? "some never started" : "all ran at once"); // CHECK: all ran at once
}

// NSBackgroundActivityScheduler runs its block on a global queue, after each interval.
#import <Foundation/NSBackgroundActivityScheduler.h>
#import <dispatch/dispatch.h>
#import <objc/runtime.h>

typedef void (^Activity)(NSBackgroundActivityCompletionHandler);

// The key for the block that a scheduler is to run, until it is invalidated.
static char activityKey;

static void runLater(NSBackgroundActivityScheduler *scheduler, Activity activity) {
  // As on a Mac, the system keeps a scheduler until it has done.
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, scheduler.interval * NSEC_PER_SEC),
                 dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_BACKGROUND, 0), ^{
                   if (objc_getAssociatedObject(scheduler, &activityKey) != activity)
                     return;
                   activity(^(NSBackgroundActivityResult result) {
                     if (scheduler.repeats || result == NSBackgroundActivityResultDeferred)
                       runLater(scheduler, activity);
                     else
                       [scheduler invalidate];
                   });
                 });
}

@implementation NSBackgroundActivityScheduler (HeraldScheduling)

- (void)scheduleWithBlock:(Activity)block {
  // A block of our own tells this schedule from an earlier one of the same block.
  Activity activity = ^(NSBackgroundActivityCompletionHandler finish) {
    block(finish);
  };
  objc_setAssociatedObject(self, &activityKey, activity, OBJC_ASSOCIATION_RETAIN);
  runLater(self, activity);
}

- (void)invalidate {
  objc_setAssociatedObject(self, &activityKey, nil, OBJC_ASSOCIATION_RETAIN);
}

@end

// The main thread's run loop runs the work of the main queue, whichever thread asks for it first.
// EXTENDS: NSRunLoop.m
// WRAPS: +[NSRunLoop _runLoopForThread:]

#include <dispatch/dispatch.h>

int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_run_main_queue(void);

@interface HeraldMainQueueWatcher : NSObject <RunLoopEvents>
@end

@implementation HeraldMainQueueWatcher
- (void)receivedEvent:(void *)data
                 type:(RunLoopEventType)type
                extra:(void *)extra
              forMode:(NSString *)mode {
  _dispatch_run_main_queue();
}
@end

@implementation NSRunLoop (HeraldMainQueue)
+ (NSRunLoop *)_runLoopForThread:(NSThread *)thread {
  if ([thread ?: GSCurrentThread() isMainThread]) {
    // A run loop does not retain its watchers.
    static HeraldMainQueueWatcher *watcher;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
      watcher = [HeraldMainQueueWatcher new];
      [[self base__runLoopForThread:thread]
          addEvent:(void *)(intptr_t)_dispatch_get_main_queue_handle_4CF()
              type:ET_RDESC
           watcher:watcher
           forMode:NSRunLoopCommonModes];
    });
  }
  return [self base__runLoopForThread:thread];
}
@end

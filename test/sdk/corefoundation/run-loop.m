// The run loop's modes, timers, sources, observers and blocks, under both of its names.
// RUN: %build_with_foundation && %run %t | %check
// CHECK: all held

#import "expect.h"
#import <Foundation/Foundation.h>

#include <unistd.h>

static const CFStringRef kMode = CFSTR("mine");
static const CFTimeInterval kForever = 1e6;
static CFRunLoopRef loop;
static NSMutableString *events;

static void note(const char *event) { [events appendFormat:@"%s ", event]; }

#define EXPECT_EVENTS(wanted)                                                                      \
  do {                                                                                             \
    EXPECT_CREATED(CFBridgingRetain(events), @wanted);                                             \
    events = [NSMutableString string];                                                             \
  } while (0)

static void whenWaiting(void (^action)(void)) {
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    while (!CFRunLoopIsWaiting(loop))
      usleep(1000);
    action();
  });
}

static CFRunLoopTimerRef addTimer(CFAbsoluteTime time, CFTimeInterval interval, CFStringRef mode,
                                  void (^handler)(CFRunLoopTimerRef)) {
  CFRunLoopTimerRef timer = CFRunLoopTimerCreateWithHandler(NULL, time, interval, 0, 0, handler);
  CFRunLoopAddTimer(loop, timer, mode);
  return (CFRunLoopTimerRef)CFAutorelease(timer);
}

static void timers(void) {
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunFinished);
  __block int count = 0;
  addTimer(2, 0.001, kMode, ^(CFRunLoopTimerRef timer) {
    note("again");
    // A timer does not fire inside itself.
    CFRunLoopRunInMode(kMode, 0.003, false);
    if (++count == 2)
      CFRunLoopTimerInvalidate(timer);
  });
  addTimer(1, 0, kMode, ^(CFRunLoopTimerRef timer) {
    note("once");
  });
  EXPECT(CFRunLoopGetNextTimerFireDate(loop, kMode) == 1);
  EXPECT(CFRunLoopRunInMode(kMode, kForever, true) == kCFRunLoopRunFinished);
  EXPECT_EVENTS("once again again ");

  CFRunLoopTimerRef late = addTimer(1e10, 0, kMode, ^(CFRunLoopTimerRef timer) {
    note("moved");
  });
  EXPECT(CFRunLoopRunInMode(kMode, 0.001, false) == kCFRunLoopRunTimedOut);
  whenWaiting(^{
    CFRunLoopTimerSetNextFireDate(late, 0);
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunFinished);
  EXPECT_EVENTS("moved ");

  late = addTimer(1e10, 0, kMode, ^(CFRunLoopTimerRef timer) {
    note("never");
  });
  whenWaiting(^{
    CFRunLoopTimerInvalidate(late);
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunFinished);
  EXPECT_EVENTS("");
}

static void scheduled(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note("schedule"); }
static void cancelled(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note("cancel"); }
static void perform(void *info) { note("perform"); }
static void released(const void *info) { note("release"); }

static void sourcesAndObservers(void) {
  CFRunLoopSourceContext context = {
      .schedule = scheduled, .cancel = cancelled, .perform = perform, .release = released};
  CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 0, &context);
  CFRunLoopAddSource(loop, source, kMode);
  CFRunLoopRunInMode(kMode, 0.001, false);
  CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
      NULL, kCFRunLoopAllActivities, true, 0,
      ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
        [events appendFormat:@"%lu ", activity];
        if (activity == kCFRunLoopBeforeWaiting) {
          CFRunLoopSourceSignal(source);
          CFRunLoopWakeUp(loop);
        }
      });
  CFRunLoopAddObserver(loop, observer, kMode);
  CFRunLoopAddObserver(loop,
                       CFRunLoopObserverCreateWithHandler(
                           NULL, kCFRunLoopAllActivities, false, -1,
                           ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
                             note("first");
                           }),
                       kMode);
  EXPECT(CFRunLoopRunInMode(kMode, kForever, true) == kCFRunLoopRunHandledSource);
  EXPECT_EVENTS("schedule first 1 2 4 32 64 2 4 perform 128 ");
  CFRunLoopRemoveObserver(loop, observer, kMode);
  EXPECT(!CFRunLoopContainsObserver(loop, observer, kMode) &&
         CFRunLoopContainsSource(loop, source, kMode));

  whenWaiting(^{
    CFRunLoopStop(loop);
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunStopped);

  // A run in another mode does not swallow this one's wake-up.
  CFRunLoopPerformBlock(loop, kMode, ^{
    CFRunLoopPerformBlock(loop, kMode, ^{
      CFRunLoopStop(loop);
    });
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, false);
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunStopped);

  // Only the innermost run stops.
  CFRunLoopPerformBlock(loop, kMode, ^{
    EXPECT_CREATED(CFRunLoopCopyCurrentMode(loop), kMode);
    CFRunLoopPerformBlock(loop, kMode, ^{
      CFRunLoopStop(loop);
    });
    EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunStopped);
    CFRunLoopSourceInvalidate(source);
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunFinished);
  EXPECT_EVENTS("cancel release ");
}

static void commonModes(void) {
  NSRunLoop *foundations = NSRunLoop.mainRunLoop;
  EXPECT([foundations getCFRunLoop] == loop &&
         [(id)kCFRunLoopDefaultMode isEqual:NSDefaultRunLoopMode]);
  [events performSelector:@selector(appendString:)
               withObject:@"delayed "
               afterDelay:0
                  inModes:@[ NSRunLoopCommonModes ]];
  [foundations runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  [events performSelectorOnMainThread:@selector(appendString:)
                           withObject:@"sent "
                        waitUntilDone:NO
                                modes:@[ NSRunLoopCommonModes ]];
  [foundations runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  [foundations performBlock:^{
    note("block");
  }];
  [foundations runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  EXPECT_EVENTS("delayed sent block ");

  // A mode that becomes common gets the timers of those modes, and the main queue.
  addTimer(0, 0, kCFRunLoopCommonModes, ^(CFRunLoopTimerRef timer) {
    note("common");
    dispatch_async(dispatch_get_main_queue(), ^{
      note("queue");
      CFRunLoopStop(loop);
    });
  });
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunFinished);
  CFRunLoopAddCommonMode(loop, kMode);
  EXPECT(CFRunLoopRunInMode(kMode, kForever, false) == kCFRunLoopRunStopped);
  EXPECT_EVENTS("common queue ");

  whenWaiting(^{
    [foundations addTimer:[NSTimer timerWithTimeInterval:0
                                                 repeats:NO
                                                   block:^(NSTimer *timer) {
                                                     note("from afar");
                                                     CFRunLoopStop(loop);
                                                   }]
                  forMode:NSRunLoopCommonModes];
  });
  CFRunLoopRun();
  EXPECT_EVENTS("from afar ");
}

int main(void) {
  @autoreleasepool {
    loop = CFRunLoopGetMain();
    events = [NSMutableString string];
    timers();
    sourcesAndObservers();
    commonModes();
  }
  return finish();
}

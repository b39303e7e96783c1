// A run loop turns as on a Mac, with its schedule. Base's contexts still watch descriptors and
// ports, and hold the requests to perform a selector.
// EXTENDS: NSRunLoop.m
// REPLACES: -[NSRunLoop addTimer:forMode:] -[NSRunLoop _limitDateForContext:] updateTimer
// REPLACES: -[NSRunLoop limitDateForMode:] -[NSRunLoop acceptInputForMode:beforeDate:]
// REPLACES: -[NSRunLoop runMode:beforeDate:]
// WRAPS: -[NSRunLoop _init] -[NSRunLoop dealloc]

#import "schedule.h"

#import <objc/runtime.h>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>

static char scheduleKey;

// What the next HeraldPoll on this thread is to do.
static __thread struct {
  HeraldSchedule *schedule;
  NSTimeInterval seconds;
  BOOL reportsNothing;
} nextPoll;

// Base's contexts call this for poll(). They give no time if they have work of their own.
__attribute__((visibility("hidden"))) int HeraldPoll(struct pollfd *watched, unsigned count,
                                                     int milliseconds) {
  struct pollfd all[count + 1];
  memcpy(all, watched, count * sizeof *all);
  all[count] = (struct pollfd){[nextPoll.schedule wakeDescriptor], POLLIN};
  NSTimeInterval seconds = milliseconds ? fmin(fmax(nextPoll.seconds, 0), INT_MAX) : 0;
  struct timespec timeout = {seconds, fmod(seconds, 1) * 1e9};

  [nextPoll.schedule setWaiting:seconds > 0];
  // A look that is not the turn's wait must leave a wake-up for the wait that is.
  int ready = syscall(SYS_ppoll, all, count + (milliseconds != 0), &timeout, NULL, 0);
  [nextPoll.schedule setWaiting:NO];

  if (ready > 0 && all[count].revents) {
    eventfd_read(all[count].fd, &(eventfd_t){0});
    --ready;
  }
  memcpy(watched, all, count * sizeof *all);
  return nextPoll.reportsNothing && ready > 0 ? 0 : ready;
}

static NSTimeInterval deadlineOf(NSDate *date) {
  return date ? [date timeIntervalSinceReferenceDate] : -INFINITY;
}

static void tellObservers(HeraldSchedule *schedule, NSString *mode, HeraldActivity activity) {
  for (id<HeraldObserver> observer in [schedule itemsOfKind:HeraldObserverKind mode:mode]) {
    if ([observer isValid])
      [observer observe:activity];
  }
}

static HeraldWork performBlocks(HeraldSchedule *schedule, NSString *mode) {
  NSArray *blocks = [schedule takeBlocksInMode:mode];
  for (id block in blocks) {
    @autoreleasepool {
      ((void (^)(void))block)();
    }
  }
  return [blocks count] ? HeraldOtherWork : HeraldNoWork;
}

static HeraldWork performSources(HeraldSchedule *schedule, NSString *mode, BOOL onlyOne) {
  HeraldWork work = HeraldNoWork;
  for (id<HeraldSource> source in [schedule itemsOfKind:HeraldSourceKind mode:mode]) {
    if (!(work && onlyOne) && [source isValid] && [source performIfSignalled])
      work = HeraldInputWork;
  }
  return work;
}

@interface NSRunLoop (HeraldCommonModes)
- (GSRunLoopCtxt *)herald_contextForMode:(NSString *)mode;
@end

@implementation NSRunLoop (HeraldSchedule)

- (id)_init {
  self = [self base__init];
  HeraldSchedule *schedule = [[HeraldSchedule alloc] initWithLoop:self];
  objc_setAssociatedObject(self, &scheduleKey, schedule, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  [schedule release];
  return self;
}

- (void)dealloc {
  @autoreleasepool {
    [[self herald_schedule] close];
  }
  [self base_dealloc];
}

- (HeraldSchedule *)herald_schedule {
  return objc_getAssociatedObject(self, &scheduleKey);
}

- (struct __CFRunLoop *)getCFRunLoop {
  return (struct __CFRunLoop *)self;
}

- (void)performInModes:(NSArray *)modes block:(void (^)(void))block {
  [[self herald_schedule] addBlock:block inModes:modes];
}

- (void)performBlock:(void (^)(void))block {
  [self performInModes:[NSArray arrayWithObject:NSDefaultRunLoopMode] block:block];
}

- (void)addTimer:(NSTimer *)timer forMode:(NSString *)mode {
  if (![timer isKindOfClass:[NSTimer class]] || ![mode isKindOfClass:[NSString class]])
    [NSException raise:NSInvalidArgumentException
                format:@"-addTimer:forMode: needs a timer and a mode, not %@ and %@", timer, mode];
  @autoreleasepool {
    [[self herald_schedule] add:timer kind:HeraldTimerKind mode:mode];
  }
}

- (BOOL)herald_hasWorkInContext:(GSRunLoopCtxt *)context {
  for (unsigned index = 0; index < GSIArrayCount(context->watchers); ++index) {
    if (!((GSRunLoopWatcher *)GSIArrayItemAtIndex(context->watchers, index).obj)->_invalidated)
      return YES;
  }
  return GSIArrayCount(context->performers) > 0 ||
         [[self herald_schedule] hasWorkInMode:context->mode];
}

// Returns whether a descriptor or a trigger had input. A negative time means not to wait.
- (BOOL)herald_poll:(GSRunLoopCtxt *)context for:(NSTimeInterval)seconds reporting:(BOOL)reports {
  if ([_contextStack indexOfObjectIdenticalTo:context] == NSNotFound)
    [_contextStack addObject:context];
  @try {
    nextPoll = (__typeof__(nextPoll)){[self herald_schedule], seconds, !reports};
    return [context pollUntil:seconds < 0 ? 0 : INT_MAX within:_contextStack];
  } @finally {
    [context endPoll];
    [_contextStack removeObjectIdenticalTo:context];
  }
}

// Waits for input or the next timer, and then handles the input.
- (BOOL)herald_waitIn:(GSRunLoopCtxt *)context until:(NSTimeInterval)deadline {
  HeraldSchedule *schedule = [self herald_schedule];
  NSString *mode = context->mode;
  tellObservers(schedule, mode, HeraldBeforeWaiting);
  NSTimeInterval seconds =
      fmax(fmin(deadline, [schedule nextFireTimeInMode:mode]) - GSPrivateTimeNow(), 0);
  if (GSIArrayCount(context->performers) > 0)
    seconds = 0;
  if (![[schedule itemsOfKind:HeraldObserverKind mode:mode] count])
    return [self herald_poll:context for:seconds reporting:YES];
  // Observers hear of the wait's end before any input is handled, so that takes a second look.
  [self herald_poll:context for:seconds reporting:NO];
  tellObservers(schedule, mode, HeraldAfterWaiting);
  return [self herald_poll:context for:-1 reporting:YES];
}

- (HeraldWork)herald_turn:(HeraldRun *)run
                       in:(GSRunLoopCtxt *)context
                    until:(NSTimeInterval)deadline
                 endingOn:(HeraldWork)ending {
  HeraldSchedule *schedule = [self herald_schedule];
  NSString *mode = run->mode;
  tellObservers(schedule, mode, HeraldBeforeTimers);
  tellObservers(schedule, mode, HeraldBeforeSources);
  GSPrivateNotifyASAP(mode);
  HeraldWork work = performBlocks(schedule, mode);
  if ([self _checkPerformers:context])
    work |= HeraldInputWork;
  work |= performSources(schedule, mode, ending != HeraldNoWork);

  BOOL mayWait = !(work & (ending | HeraldInputWork)) && !run->isStopped &&
                 deadline > GSPrivateTimeNow() && [self herald_hasWorkInContext:context];
  if (mayWait ? [self herald_waitIn:context until:deadline] : [self herald_poll:context for:-1 reporting:YES])
    work |= HeraldInputWork;
  else
    GSPrivateNotifyIdle(mode);

  if ([schedule fireTimersInMode:mode])
    work |= HeraldOtherWork;
  if ([self _checkPerformers:context])
    work |= HeraldInputWork;
  work |= performBlocks(schedule, mode);
  GSPrivateNotifyASAP(mode);
  return work;
}

- (HeraldRunResult)herald_turnsOf:(HeraldRun *)run
                               in:(GSRunLoopCtxt *)context
                            until:(NSTimeInterval)deadline
                         endingOn:(HeraldWork)ending {
  while (YES) {
    @autoreleasepool {
      HeraldWork work = [self herald_turn:run in:context until:deadline endingOn:ending];
      if (work & ending)
        return HeraldWorked;
      if (run->isStopped)
        return HeraldStopped;
      if (!(GSPrivateTimeNow() < deadline))
        return HeraldTimedOut;
      if (![self herald_hasWorkInContext:context])
        return HeraldFinished;
    }
  }
}

- (HeraldRunResult)herald_runInMode:(NSString *)mode
                              until:(NSTimeInterval)deadline
                           endingOn:(HeraldWork)ending {
  if (!mode)
    [NSException raise:NSInvalidArgumentException format:@"a run loop cannot run in a nil mode"];
  if ([mode isEqualToString:NSRunLoopCommonModes])
    return HeraldFinished;
  @autoreleasepool {
    HeraldSchedule *schedule = [self herald_schedule];
    GSRunLoopCtxt *context = [self herald_contextForMode:mode];
    GSPrivateNotifyASAP(mode);
    // Requests from other threads wait outside the contexts until they are fetched.
    if (![self herald_hasWorkInContext:context])
      [GSRunLoopInfoForThread(nil) fire];
    if (![self herald_hasWorkInContext:context])
      return HeraldFinished;

    NSString *outerMode = _currentMode;
    HeraldRun run = {.mode = _currentMode = mode};
    [schedule beginRun:&run];
    @try {
      tellObservers(schedule, mode, HeraldEntry);
      HeraldRunResult result = [self herald_turnsOf:&run in:context until:deadline endingOn:ending];
      tellObservers(schedule, mode, HeraldExit);
      return result;
    } @finally {
      [schedule endRun:&run];
      _currentMode = outerMode;
    }
  }
}

// A timer ends this run too, as Base's own classes expect.
- (BOOL)runMode:(NSString *)mode beforeDate:(NSDate *)date {
  return [self herald_runInMode:mode until:deadlineOf(date)
                       endingOn:HeraldAnyWork] != HeraldFinished;
}

- (void)acceptInputForMode:(NSString *)mode beforeDate:(NSDate *)date {
  [self herald_runInMode:mode until:deadlineOf(date) endingOn:HeraldInputWork];
}

- (NSDate *)limitDateForMode:(NSString *)mode {
  NSString *outerMode = _currentMode;
  NSTimeInterval next;
  @autoreleasepool {
    @try {
      [[self herald_schedule] fireTimersInMode:_currentMode = mode];
    } @finally {
      _currentMode = outerMode;
    }
    if (![self herald_hasWorkInContext:[self herald_contextForMode:mode]])
      return nil;
    next = [[self herald_schedule] nextFireTimeInMode:mode];
  }
  return isinf(next) ? theFuture : [NSDate dateWithTimeIntervalSinceReferenceDate:next];
}

@end

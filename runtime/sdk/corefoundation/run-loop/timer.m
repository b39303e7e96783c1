// CFRunLoopTimer, which is NSTimer.

#import "bridge.h"

typedef void (^TimerHandler)(CFRunLoopTimerRef);

@interface HeraldCallbackTimer : NSTimer {
@public
  CFRunLoopTimerContext _context;
  HeraldInfo *_held;
  CFRunLoopTimerCallBack _callback;
}
// This is nil once the timer is invalid.
@property(retain) HeraldInfo *held;
@end

@implementation HeraldCallbackTimer

// Unlike NSTimer's own, this lets exceptions through.
- (void)fire {
  HeraldInfo *info = [self held];
  if (!info)
    return;
  @try {
    _callback((CFRunLoopTimerRef)self, [info pointer]);
  } @finally {
    if ([self timeInterval] == 0)
      [self invalidate];
  }
}

- (void)invalidate {
  [super invalidate];
  [self setHeld:nil];
}

@end

CFRunLoopTimerRef CFRunLoopTimerCreate(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                       CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                       CFRunLoopTimerCallBack callback,
                                       CFRunLoopTimerContext *context) {
  HeraldCallbackTimer *timer = POOLED([[HeraldCallbackTimer alloc]
      initWithFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:fireDate]
              interval:interval
                target:(id _Nonnull)nil
              selector:@selector(fire)
              userInfo:nil
               repeats:interval > 0]);
  timer->_callback = callback;
  ADOPT_CONTEXT(timer, context);
  return (CFRunLoopTimerRef)timer;
}

static void callHandler(CFRunLoopTimerRef timer, void *handler) { ((TimerHandler)handler)(timer); }

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                                  CFTimeInterval interval, CFOptionFlags flags,
                                                  CFIndex order,
                                                  void (^handler)(CFRunLoopTimerRef timer)) {
  CFRunLoopTimerContext context = BLOCK_CONTEXT(handler);
  return CFRunLoopTimerCreate(allocator, fireDate, interval, flags, order, callHandler, &context);
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer) {
  return POOLED([[(NSTimer *)timer fireDate] timeIntervalSinceReferenceDate]);
}

void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime time) {
  IN_POOL([(NSTimer *)timer setFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]]);
}

CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer) {
  return [(NSTimer *)timer timeInterval];
}

Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer) {
  return CFRunLoopTimerGetInterval(timer) > 0;
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) { IN_POOL([(NSTimer *)timer invalidate]); }

Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer) { return [(NSTimer *)timer isValid]; }

void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer, CFRunLoopTimerContext *context) {
  BOOL hasOne = [(id)timer isKindOfClass:[HeraldCallbackTimer class]];
  *context = hasOne ? ((HeraldCallbackTimer *)(id)timer)->_context : (CFRunLoopTimerContext){0};
}

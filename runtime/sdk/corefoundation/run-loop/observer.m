// CFRunLoopObserver.

#import "bridge.h"

#import "apple/run-loop/schedule.h"

typedef void (^ObserverHandler)(CFRunLoopObserverRef, CFRunLoopActivity);

@interface HeraldRunLoopObserver : NSObject <HeraldObserver> {
@public
  CFRunLoopObserverContext _context;
  HeraldInfo *_held;
  CFRunLoopObserverCallBack _callback;
  CFOptionFlags _activities;
  CFIndex _order;
  BOOL _repeats, _isCalling;
  _Atomic BOOL _isInvalid;
}
// This is nil once the observer is invalid.
@property(retain) HeraldInfo *held;
@end

@implementation HeraldRunLoopObserver

- (void)dealloc {
  [_held release];
  [super dealloc];
}

- (BOOL)isValid {
  return !_isInvalid;
}

- (NSInteger)order {
  return _order;
}

- (void)observe:(HeraldActivity)activity {
  HeraldInfo *info = [self held];
  // A callback that runs the loop is not told of that run.
  if (!info || !(_activities & activity) || _isCalling || !_callback)
    return;
  _isCalling = YES;
  @try {
    _callback((CFRunLoopObserverRef)self, (CFRunLoopActivity)activity, [info pointer]);
  } @finally {
    _isCalling = NO;
    if (!_repeats)
      CFRunLoopObserverInvalidate((CFRunLoopObserverRef)self);
  }
}

@end

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities,
                                             Boolean repeats, CFIndex order,
                                             CFRunLoopObserverCallBack callback,
                                             CFRunLoopObserverContext *context) {
  HeraldRunLoopObserver *observer = [HeraldRunLoopObserver new];
  observer->_activities = activities;
  observer->_repeats = repeats;
  observer->_order = order;
  observer->_callback = callback;
  ADOPT_CONTEXT(observer, context);
  return (CFRunLoopObserverRef)observer;
}

static void callHandler(CFRunLoopObserverRef observer, CFRunLoopActivity activity, void *handler) {
  ((ObserverHandler)handler)(observer, activity);
}

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(
    CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats, CFIndex order,
    void (^handler)(CFRunLoopObserverRef observer, CFRunLoopActivity activity)) {
  CFRunLoopObserverContext context = BLOCK_CONTEXT(handler);
  return CFRunLoopObserverCreate(allocator, activities, repeats, order, callHandler, &context);
}

CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer) {
  return ((HeraldRunLoopObserver *)observer)->_activities;
}

Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) {
  return ((HeraldRunLoopObserver *)observer)->_repeats;
}

CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer) {
  return ((HeraldRunLoopObserver *)observer)->_order;
}

Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer) {
  return [(HeraldRunLoopObserver *)observer isValid];
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) {
  ((HeraldRunLoopObserver *)observer)->_isInvalid = YES;
  [(HeraldRunLoopObserver *)observer setHeld:nil];
}

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext *context) {
  *context = ((HeraldRunLoopObserver *)observer)->_context;
}

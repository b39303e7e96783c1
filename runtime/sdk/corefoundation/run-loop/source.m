// CFRunLoopSource, of version 0: one that the program signals itself.

#import "bridge.h"

#import "apple/run-loop/schedule.h"

#include <stdatomic.h>

@interface HeraldRunLoopSource : NSObject <HeraldSource> {
@public
  CFRunLoopSourceContext _context;
  HeraldInfo *_held;
  CFIndex _order;
  atomic_bool _isSignalled, _isInvalid;
  NSCountedSet *_schedules; // Each once for every mode that holds this. Guarded by self.
}
// This is nil once the source is invalid.
@property(retain) HeraldInfo *held;
@end

@implementation HeraldRunLoopSource

- (void)dealloc {
  [_held release];
  [_schedules release];
  [super dealloc];
}

- (BOOL)isValid {
  return !_isInvalid;
}

- (NSInteger)order {
  return _order;
}

- (void)addedTo:(HeraldSchedule *)schedule mode:(NSString *)mode {
  @synchronized(self) {
    [_schedules addObject:schedule];
  }
  if (_context.schedule)
    _context.schedule(_context.info, (CFRunLoopRef)[schedule loop], (CFRunLoopMode)mode);
}

- (void)removedFrom:(HeraldSchedule *)schedule mode:(NSString *)mode {
  if (_context.cancel)
    _context.cancel(_context.info, (CFRunLoopRef)[schedule loop], (CFRunLoopMode)mode);
  @synchronized(self) {
    [_schedules removeObject:schedule];
  }
}

- (BOOL)performIfSignalled {
  if (!atomic_exchange(&_isSignalled, false))
    return NO;
  HeraldInfo *info = [self held];
  if (info && _context.perform)
    _context.perform([info pointer]);
  return YES;
}

@end

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator, CFIndex order,
                                         CFRunLoopSourceContext *context) {
  if (context->version != 0)
    [NSException
         raise:NSInvalidArgumentException
        format:@"CFRunLoopSourceCreate: the context's version is %ld, but only 0 exists here",
               context->version];
  HeraldRunLoopSource *source = [HeraldRunLoopSource new];
  source->_order = order;
  source->_schedules = [NSCountedSet new];
  ADOPT_CONTEXT(source, context);
  return (CFRunLoopSourceRef)source;
}

CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source) {
  return ((HeraldRunLoopSource *)source)->_order;
}

Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source) {
  return [(HeraldRunLoopSource *)source isValid];
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) {
  ((HeraldRunLoopSource *)source)->_isSignalled = true;
}

void CFRunLoopSourceInvalidate(CFRunLoopSourceRef reference) {
  HeraldRunLoopSource *source = (HeraldRunLoopSource *)reference;
  if (atomic_exchange(&source->_isInvalid, true))
    return;
  @autoreleasepool {
    [[source retain] autorelease];
    NSArray *schedules;
    @synchronized(source) {
      schedules = [source->_schedules allObjects];
    }
    for (HeraldSchedule *schedule in schedules)
      [schedule removeSourceFromAllModes:source];
    [source setHeld:nil];
  }
}

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext *context) {
  *context = ((HeraldRunLoopSource *)source)->_context;
}

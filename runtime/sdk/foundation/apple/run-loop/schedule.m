// A run loop has common modes, sources, observers and blocks, and any thread may give it a timer.

#import "schedule.h"

#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSSet.h>

#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

// Owns the descriptor that ends a wait. Timers hold it, and may outlive the loop.
@interface HeraldWaker : NSObject <HeraldWaker> {
@public
  int _descriptor;
  _Atomic pthread_t _thread;
}
@end

@implementation HeraldWaker

- (instancetype)init {
  _descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (_descriptor < 0)
    [NSException raise:NSInternalInconsistencyException
                format:@"cannot make a run loop's descriptor: %s", strerror(errno)];
  return self;
}

- (void)dealloc {
  close(_descriptor);
  [super dealloc];
}

- (void)wake {
  eventfd_write(_descriptor, 1);
}

// The loop's own thread looks at the timers before it waits.
- (void)timersChanged {
  if (!pthread_equal(_thread, pthread_self()))
    [self wake];
}

@end

static BOOL isCommon(NSString *mode) { return [mode isEqualToString:NSRunLoopCommonModes]; }

// The schedule's own lock guards all of its ivars. No callback runs under it, and whatever is
// removed under it is autoreleased, so that no -dealloc does.
@implementation HeraldSchedule {
  NSRunLoop *_loop;
  HeraldWaker *_waker;
  // For each kind, an array for each mode, and one for NSRunLoopCommonModes itself.
  NSMutableDictionary *_items[HeraldKindCount];
  NSMutableArray *_blocks; // Pairs of a block and its modes.
  NSMutableArray *_commonModes;
  NSMutableArray *_firingTimers;
  HeraldRun *_run;
}

- (instancetype)initWithLoop:(NSRunLoop *)loop {
  _loop = loop;
  _waker = [HeraldWaker new];
  for (int kind = 0; kind < HeraldKindCount; ++kind)
    _items[kind] = [NSMutableDictionary new];
  _blocks = [NSMutableArray new];
  _commonModes = [[NSMutableArray alloc] initWithObjects:NSDefaultRunLoopMode, nil];
  _firingTimers = [NSMutableArray new];
  return self;
}

- (void)close {
  for (NSString *mode in [self modes]) {
    for (id source in [self itemsOfKind:HeraldSourceKind mode:mode])
      [self removeSourceFromAllModes:source];
  }
}

- (void)dealloc {
  [_waker release];
  for (int kind = 0; kind < HeraldKindCount; ++kind)
    [_items[kind] release];
  [_blocks release];
  [_commonModes release];
  [_firingTimers release];
  [super dealloc];
}

- (NSRunLoop *)loop {
  return _loop;
}

- (void)add:(id)item kind:(HeraldKind)kind mode:(NSString *)mode {
  if (![item isValid])
    return;
  @synchronized(self) {
    NSMutableArray *items = [_items[kind] objectForKey:mode];
    if (!items)
      [_items[kind] setObject:items = [NSMutableArray array] forKey:mode];
    if ([items indexOfObjectIdenticalTo:item] != NSNotFound)
      return;
    NSUInteger place = [items count];
    while (kind != HeraldTimerKind && place > 0 &&
           [(id<HeraldOrdered>)[items objectAtIndex:place - 1] order] >
               [(id<HeraldOrdered>)item order])
      --place;
    [items insertObject:item atIndex:place];
  }
  if (isCommon(mode)) {
    // This drops what has become invalid, which nothing else would: this list never runs.
    [self itemsOfKind:kind mode:mode];
    for (NSString *each in [self commonModes])
      [self add:item kind:kind mode:each];
  } else if (kind == HeraldSourceKind) {
    [item addedTo:self mode:mode];
  } else if (kind == HeraldTimerKind) {
    [item herald_setWaker:_waker];
    [_waker timersChanged];
  }
}

- (void)remove:(id)item kind:(HeraldKind)kind mode:(NSString *)mode {
  @synchronized(self) {
    NSMutableArray *items = [_items[kind] objectForKey:mode];
    if (!items || [items indexOfObjectIdenticalTo:item] == NSNotFound)
      return;
    [items removeObjectIdenticalTo:[[item retain] autorelease]];
  }
  if (isCommon(mode)) {
    for (NSString *each in [self commonModes])
      [self remove:item kind:kind mode:each];
  } else if (kind == HeraldSourceKind) {
    [item removedFrom:self mode:mode];
  }
}

- (void)removeSourceFromAllModes:(id<HeraldSource>)source {
  for (NSString *mode in [[self modes] arrayByAddingObject:NSRunLoopCommonModes])
    [self remove:source kind:HeraldSourceKind mode:mode];
}

- (NSArray *)itemsOfKind:(HeraldKind)kind mode:(NSString *)mode {
  @synchronized(self) {
    NSMutableArray *items = [_items[kind] objectForKey:mode];
    if (![items count])
      return [NSArray array];
    NSMutableArray *valid = [NSMutableArray arrayWithCapacity:[items count]];
    for (id item in items) {
      if ([item isValid])
        [valid addObject:item];
    }
    // A source is removed as it becomes invalid, and told of it. The others are dropped here.
    if (kind != HeraldSourceKind && [valid count] < [items count]) {
      [[items retain] autorelease];
      [_items[kind] setObject:[[valid mutableCopy] autorelease] forKey:mode];
    }
    return valid;
  }
}

- (void)addBlock:(void (^)(void))block inModes:(id<NSFastEnumeration>)modes {
  NSMutableSet *names = [NSMutableSet set];
  for (NSString *mode in modes)
    [names addObject:[[mode copy] autorelease]];
  NSArray *pair = [NSArray arrayWithObjects:[[block copy] autorelease], names, nil];
  @synchronized(self) {
    if (block)
      [_blocks addObject:pair];
  }
  [self wake];
}

- (BOOL)isPair:(NSArray *)pair forMode:(NSString *)mode {
  NSSet *modes = [pair lastObject];
  return [modes containsObject:mode] ||
         ([modes containsObject:NSRunLoopCommonModes] && [_commonModes containsObject:mode]);
}

- (NSArray *)takeBlocksInMode:(NSString *)mode {
  @synchronized(self) {
    if (![_blocks count])
      return nil;
    NSMutableArray *taken = [NSMutableArray array];
    NSArray *pairs = [_blocks autorelease];
    _blocks = [NSMutableArray new];
    for (NSArray *pair in pairs) {
      if ([self isPair:pair forMode:mode])
        [taken addObject:[pair firstObject]];
      else
        [_blocks addObject:pair];
    }
    return taken;
  }
}

- (BOOL)hasWorkInMode:(NSString *)mode {
  if ([[self itemsOfKind:HeraldSourceKind mode:mode] count] || [[self itemsOfKind:HeraldTimerKind
                                                                             mode:mode] count])
    return YES;
  @synchronized(self) {
    for (NSArray *pair in _blocks) {
      if ([self isPair:pair forMode:mode])
        return YES;
    }
    return NO;
  }
}

- (NSArray *)modes {
  @synchronized(self) {
    NSMutableSet *modes = [NSMutableSet setWithArray:_commonModes];
    for (int kind = 0; kind < HeraldKindCount; ++kind)
      [modes addObjectsFromArray:[_items[kind] allKeys]];
    [modes removeObject:NSRunLoopCommonModes];
    return [modes allObjects];
  }
}

- (NSArray *)commonModes {
  @synchronized(self) {
    return [NSArray arrayWithArray:_commonModes];
  }
}

- (void)addCommonMode:(NSString *)mode {
  @synchronized(self) {
    if (isCommon(mode) || [_commonModes containsObject:mode])
      return;
    [_commonModes addObject:[[mode copy] autorelease]];
  }
  for (int kind = 0; kind < HeraldKindCount; ++kind) {
    for (id item in [self itemsOfKind:kind mode:NSRunLoopCommonModes])
      [self add:item kind:kind mode:mode];
  }
}

- (BOOL)isFiring:(NSTimer *)timer {
  @synchronized(self) {
    return [_firingTimers indexOfObjectIdenticalTo:timer] != NSNotFound;
  }
}

- (NSTimeInterval)nextFireTimeInMode:(NSString *)mode {
  NSTimeInterval earliest = INFINITY;
  for (NSTimer *timer in [self itemsOfKind:HeraldTimerKind mode:mode]) {
    if ([timer herald_fireTime] < earliest && ![self isFiring:timer])
      earliest = [timer herald_fireTime];
  }
  return earliest;
}

- (void)fire:(NSTimer *)timer {
  NSTimeInterval fireTime = [timer herald_fireTime];
  @synchronized(self) {
    [_firingTimers addObject:timer];
  }
  @try {
    @autoreleasepool {
      [timer fire];
    }
  } @finally {
    [timer herald_advanceFrom:fireTime];
    @synchronized(self) {
      [_firingTimers removeLastObject];
    }
  }
}

- (BOOL)fireTimersInMode:(NSString *)mode {
  NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate];
  NSMutableArray *due = [NSMutableArray array];
  for (NSTimer *timer in [self itemsOfKind:HeraldTimerKind mode:mode]) {
    if ([timer herald_fireTime] > now || [self isFiring:timer])
      continue;
    NSUInteger place = [due count];
    while (place > 0 && [[due objectAtIndex:place - 1] herald_fireTime] > [timer herald_fireTime])
      --place;
    [due insertObject:timer atIndex:place];
  }
  // Each may remove, move or invalidate those after it.
  for (NSTimer *timer in due) {
    BOOL isStillHere;
    @synchronized(self) {
      isStillHere = [[_items[HeraldTimerKind] objectForKey:mode] indexOfObjectIdenticalTo:timer] !=
                    NSNotFound;
    }
    if (isStillHere && [timer isValid] && [timer herald_fireTime] <= now)
      [self fire:timer];
  }
  return [due count] > 0;
}

- (void)beginRun:(HeraldRun *)run {
  @synchronized(self) {
    _waker->_thread = pthread_self();
    run->outer = _run;
    _run = run;
  }
}

- (void)endRun:(HeraldRun *)run {
  @synchronized(self) {
    _run = run->outer;
  }
  // This run may have taken a wake-up that was meant for the outer one.
  if (run->outer)
    [self wake];
}

- (NSString *)runningMode {
  @synchronized(self) {
    return _run ? [[_run->mode retain] autorelease] : nil;
  }
}

- (void)stop {
  @synchronized(self) {
    if (_run)
      _run->isStopped = YES;
  }
  [self wake];
}

- (void)wake {
  [_waker wake];
}

- (int)wakeDescriptor {
  return _waker->_descriptor;
}

@end

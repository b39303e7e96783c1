// An NSAutoreleasePool is one of the runtime's pools, whose token can be popped only once.
//
// The object is its own pool's first entry. So it hears when an outer @autoreleasepool closes the
// pool, as happens after an exception, and nothing pops that token later.
// REPLACES: NSAutoreleasePool.m

#define EXPOSE_NSAutoreleasePool_IVARS 1
#import "common.h"

#import "root-class/lifetimes.h"

#import <Foundation/NSAutoreleasePool.h>
#import <Foundation/NSException.h>
#import <objc/objc-arc.h>
#import <objc/objc-internal.h>

// Base's header names the ivars.
#define token _released
#define isClosing _released_count

static __thread NSAutoreleasePool *innermost;
static BOOL releasesNothing;

@implementation NSAutoreleasePool

- (id)init {
  _parent = innermost;
  innermost = self;
  [self open];
  return self;
}

- (void)open {
  token = objc_autoreleasePoolPush();
  _objc_rootAutorelease(self);
}

// If a -dealloc throws, the pool is still open, and is closed with the one outside it.
- (void)close {
  isClosing = YES;
  @try {
    objc_autoreleasePoolPop(token);
  } @finally {
    isClosing = NO;
  }
}

- (void)emptyPool {
  [self close];
  [self open];
}

- (void)dealloc {
  if (token) {
    [self close];
    innermost = _parent;
  }
  [super dealloc];
}

- (oneway void)release {
  if (!isClosing)
    [self dealloc];
}

- (void)drain {
  [self release];
}

- (id)retain {
  [NSException raise:NSGenericException format:@"an autorelease pool cannot be retained"];
  return self;
}

- (id)autorelease {
  [NSException raise:NSGenericException format:@"an autorelease pool cannot be autoreleased"];
  return self;
}

+ (id)currentPool {
  return innermost;
}

+ (void)addObject:(id)object {
  if (object && !releasesNothing)
    _objc_rootAutorelease(object);
}

- (void)addObject:(id)object {
  [NSAutoreleasePool addObject:object];
}

+ (void)enableRelease:(BOOL)isEnabled {
  if (!isEnabled)
    HeraldWatchLifetimes();
  releasesNothing = !isEnabled;
}

// Base sends this as the process exits. The runtime closes the pools of any other thread.
+ (void)_endThread:(NSThread *)thread {
  while (innermost)
    [innermost dealloc];
}

// As with Base on libobjc2, these counts take in all of the thread's pools.

- (unsigned)autoreleaseCount {
  unsigned count = objc_arc_autorelease_count_np();
  for (NSAutoreleasePool *pool = innermost; pool; pool = pool->_parent)
    --count;
  return count;
}

+ (unsigned)autoreleaseCountForObject:(id)object {
  return objc_arc_autorelease_count_for_object_np(object);
}

- (unsigned)autoreleaseCountForObject:(id)object {
  return [NSAutoreleasePool autoreleaseCountForObject:object];
}

// The runtime's pools have no cache to free, and no limit.

+ (void)freeCache {
}

+ (void)setPoolCountThreshold:(unsigned)count {
}

@end

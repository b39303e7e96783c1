// A thread may end with a pool open. Base empties it after the NSThread has gone, which makes a
// second NSThread that frees the pool again. The runtime releases the pool's objects anyway.
// EXTENDS: NSAutoreleasePool.m
// WRAPS: +[NSAutoreleasePool _endThread:]

@implementation NSAutoreleasePool (HeraldEndedThreads)

+ (void)_endThread:(NSThread *)thread {
  struct autorelease_thread_vars *pools = &thread->_autorelease_vars;
  while (pools->current_pool && ![thread isMainThread]) {
    NSAutoreleasePool *pool = pools->current_pool;
    pools->current_pool = pool->_parent;
    [pool _reallyDealloc];
  }
  [self base__endThread:thread];
}

@end

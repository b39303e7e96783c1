// A timer lets go of its block when it becomes invalid.
// EXTENDS: NSTimer.m
// WRAPS: -[NSTimer fire] -[NSTimer invalidate]

#if OBJC_ABI_APPLE
#import "apple/run-loop/schedule.h"
#endif

@implementation NSTimer (HeraldBlocks)

// The block may invalidate the timer, and so lose its owner, while it runs.
- (void)fire {
  id running = [(id)_block retain];
  @try {
    [self base_fire];
  } @finally {
    [running release];
  }
}

- (void)invalidate {
  [self base_invalidate];
  DESTROY(_block);
#if OBJC_ABI_APPLE
  [self herald_tellWaker];
#endif
}

@end

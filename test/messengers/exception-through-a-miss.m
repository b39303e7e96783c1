// An exception unwinds through each messenger's miss, and restores the catcher's saved registers.
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Missing
- (void)plain;
- (Large)large;
- (long double)extended;
- (void)forwarded;
@end

@interface Base : TestRoot
@end
@interface Base (Missing) <Missing>
@end

@implementation Base
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (sel_isEqual(selector, @selector(forwarded)))
    return NO;
  @throw [TestRoot new];
}
- (id)forwardingTargetForSelector:(SEL)selector {
  @throw [TestRoot new];
}
@end

@interface Derived : Base
@end
@implementation Derived
- (void)superPlain {
  [super plain];
}
- (void)superLarge {
  [super large];
}
@end

static volatile long seed = 1;

NOINLINE static void attempt(void (^send)(void)) {
  long a = seed, b = seed + 1, c = seed + 2, d = seed + 3, e = seed + 4;
  double f = seed + 0.5;
  @try {
    send();
  } @catch (TestRoot *thrown) {
    printf("caught with %ld %ld %ld %ld %ld %g\n", a, b, c, d, e, f);
  }
}

int main(void) {
  Derived *object = [Derived new];
  attempt(^{
    [object plain];
  });
  attempt(^{
    [object large];
  });
  attempt(^{
    [object extended];
  });
  attempt(^{
    [object superPlain];
  });
  attempt(^{
    [object superLarge];
  });
  attempt(^{
    [object forwarded];
  });
  // CHECK-COUNT-6: caught with 1 2 3 4 5 1.5
}

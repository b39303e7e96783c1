// The forwarding target and the forward handler get every argument, for each way of returning.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

@protocol Work
- (double)mix:(long)a b:(double)b c:(long)c d:(long)d e:(long)e f:(long)f g:(long)g h:(long)h;
- (Large)large:(long)a b:(double)b;
@end

static double mix(id self, SEL _cmd, long a, double b, long c, long d, long e, long f, long g,
                  long h) {
  printf("%s %ld %g %ld %ld %ld %ld %ld %ld\n", object_getClassName(self), a, b, c, d, e, f, g, h);
  return b * 2;
}

static Large large(id self, SEL _cmd, long a, double b) {
  printf("%s %s\n", object_getClassName(self), sel_getName(_cmd));
  return (Large){{a, b, 3, 4, 5, 6}};
}

static id target;

@interface Real : TestRoot
@end
@implementation Real
@end

@interface Proxy : TestRoot
@end
@implementation Proxy
- (id)forwardingTargetForSelector:(SEL)selector {
  // Printing overwrites the argument registers of both kinds.
  char text[80];
  snprintf(text, sizeof text, "%g %g %d %d %d %d %d", 8.5, 9.5, -1, -2, -3, -4, getpid());
  return text[0] == '8' ? target : nil;
}
@end

int main(void) {
  class_addMethod([Real class], @selector(mix:b:c:d:e:f:g:h:), (IMP)mix, "d@:qdqqqqqq");
  class_addMethod([Real class], @selector(large:b:), (IMP)large, "{?=[6q]}@:qd");
  id<Work> proxy = (id)[Proxy new];

  target = [Real new];
  show("result", [proxy mix:1 b:2.5 c:3 d:4 e:5 f:6 g:7 h:8]);
  // CHECK: Real 1 2.5 3 4 5 6 7 8
  // CHECK: result: 5
  show("result", [proxy large:1 b:2]);
  // CHECK: Real large:b:
  // CHECK: result: 1 2 3 4 5 6

  target = nil;
  objc_setForwardHandler((void *)mix, (void *)large);
  show("result", [proxy mix:1 b:2.5 c:3 d:4 e:5 f:6 g:7 h:8]);
  // CHECK: Proxy 1 2.5 3 4 5 6 7 8
  // CHECK: result: 5
#ifdef __aarch64__
  // This CPU has no separate form for results in memory.
  objc_setForwardHandler((void *)large, (void *)large);
#endif
  show("result", [proxy large:1 b:2]);
  // CHECK: Proxy large:b:
  // CHECK: result: 1 2 3 4 5 6
}

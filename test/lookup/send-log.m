// While sends are logged, every one is written to /tmp/msgSends-PID and none is cached.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Base : TestRoot
@end
@implementation Base
- (void)work {
}
+ (void)prepare {
}
@end

@interface Derived : Base
@end
@implementation Derived
@end

int main(void) {
  char path[64], line[256];
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  unlink(path);
  Derived *object = [Derived new];
  [object work];

  instrumentObjcMessageSends(YES);
  [object work];
  [object work];
  [Derived prepare];
  instrumentObjcMessageSends(NO);
  [object work];

  FILE *log = fopen(path, "r");
  while (log && fgets(line, sizeof line, log))
    fputs(line, stdout);
  unlink(path);
  // CHECK: - Derived Base work
  // CHECK: - Derived Base work
  // CHECK: + Derived Base prepare

  Class meta = object_getClass([Derived class]);
  show("logged send cached", cachedImp(meta, @selector(prepare)) != NULL);
  // CHECK: logged send cached: 0
  show("later send cached", cachedImp([Derived class], @selector(work)) != NULL);
  // CHECK: later send cached: 1
}

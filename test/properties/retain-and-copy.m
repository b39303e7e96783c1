// Synthesized setters retain or copy the new value and release the old, atomic or not.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Value : TestRoot
@end
@implementation Value
- (id)copyWithZone:(void *)zone {
  return [Value new];
}
- (id)copy {
  return [Value new];
}
@end

@interface Holder : TestRoot {
  id a, b, c, d;
}
@property(atomic, retain) id a;
@property(nonatomic, retain) id b;
@property(atomic, copy) id c;
@property(nonatomic, copy) id d;
@end

@implementation Holder
@synthesize a, b, c, d;
@end

int main(void) {
  Holder *holder = [Holder new];
  id value = [Value new];
  void *pool = objc_autoreleasePoolPush();
  for (int round = 0; round < 2; round++)
    holder.a = value, holder.b = value, holder.c = value, holder.d = value;
  show("count", [value retainCount]); // CHECK: count: 3
  show("live", liveObjects()); // CHECK: live: 4
  printf("same: %d %d %d %d\n", holder.a == value, holder.b == value, holder.c == value,
         holder.d == value);
  // CHECK: same: 1 1 0 0

  [value release];
  holder.a = nil, holder.b = nil, holder.c = nil, holder.d = nil;
  show("kept by the atomic getters", liveObjects()); // CHECK: kept by the atomic getters: 3
  objc_autoreleasePoolPop(pool);
  show("live", liveObjects()); // CHECK: live: 1
}

// A missing instance or class method is offered to its resolver, once.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Lazy : TestRoot
@end
@implementation Lazy
+ (BOOL)resolveInstanceMethod:(SEL)selector {
  if (!sel_isEqual(selector, @selector(onDemand)))
    return NO;
  show("instance resolver", self);
  return addLongMethod(self, selector, returnOne);
}
+ (BOOL)resolveClassMethod:(SEL)selector {
  if (!sel_isEqual(selector, @selector(onDemand)))
    return NO;
  show("class resolver", self);
  return addLongMethod(object_getClass(self), selector, returnTwo);
}
@end

@interface Heir : Lazy
@end
@implementation Heir
@end

@protocol OnDemand
- (long)onDemand;
+ (long)onDemand;
@end

int main(void) {
  id object = [Heir new];
  show("instance", [object onDemand] + [object onDemand]);
  // CHECK: instance resolver: Heir
  // CHECK: instance: 2
  Class cls = [Heir class];
  show("class", [cls onDemand] + [cls onDemand]);
  // CHECK: class resolver: Heir
  // CHECK: class: 4
}

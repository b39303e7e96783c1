// _objc_msgForward forwards when it is called directly, and when it is installed as a method.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

#ifdef __aarch64__
#define _objc_msgForward_stret _objc_msgForward
#endif

@interface Real : TestRoot
@end
@implementation Real
- (long)add:(long)number {
  return 10 + number;
}
- (Large)large {
  return (Large){{1, 2, 3, 4, 5, 6}};
}
@end

@interface Front : Real
@end
@implementation Front
- (long)add:(long)number {
  return -1;
}
- (Large)large {
  return (Large){};
}
- (id)forwardingTargetForSelector:(SEL)selector {
  return [Real new];
}
@end

int main(void) {
  Front *front = [Front new];
  show("called", CALL(_objc_msgForward, long, long)(front, @selector(add:), 1));
  // CHECK: called: 11
  show("called", CALL(_objc_msgForward_stret, Large)(front, @selector(large)));
  // CHECK: called: 1 2 3 4 5 6

  show("before", [front add:2]); // CHECK: before: -1
  class_replaceMethod([Front class], @selector(add:), (IMP)_objc_msgForward, "q@:q");
  class_replaceMethod([Front class], @selector(large), (IMP)_objc_msgForward_stret, "{?=[6q]}@:");
  for (int round = 0; round < 2; round++)
    printf("installed: %ld %ld\n", [front add:2], [front large].word[5]);
  // CHECK-COUNT-2: installed: 12 6
}

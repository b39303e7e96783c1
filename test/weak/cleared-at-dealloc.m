// Under ARC a weak variable, ivar or capture reads as its object while that lives, and then as nil.
// UNSUPPORTED: gcc
// RUN: %build -fobjc-arc && %run %t | %check

#include "test.h"

@interface Observer : TestRoot
@property(weak) id subject;
@end
@implementation Observer
@end

static id strong;

int main(void) {
  Observer *observer = [Observer new];
  strong = [TestRoot new];
  __weak id weak = strong;
  __weak Class weakClass = [Observer class];
  observer.subject = strong;
  int (^captured)(void) = ^{
    return weak != nil;
  };

  @autoreleasepool {
    printf("%d %d %d\n", weak == strong, observer.subject == strong, captured()); // CHECK: 1 1 1
  }
  strong = nil;
  printf("%d %d %d\n", weak != nil, observer.subject != nil, captured()); // CHECK: 0 0 0
  show("a class stays", weakClass); // CHECK: a class stays: Observer
}

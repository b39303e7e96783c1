// A will-initialize function is called with its context just before each class's +initialize.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Parent : TestRoot
@end
@implementation Parent
+ (void)initialize {
  show("initialize", self);
}
@end

@interface Child : Parent
@end
@implementation Child
@end

static void willInitialize(void *context, Class cls) {
  if (strcmp(class_getName(cls), "Parent") == 0 || strcmp(class_getName(cls), "Child") == 0)
    show(context, cls);
}

int main(void) {
  _objc_addWillInitializeClassFunc(willInitialize, "about to");
  [Child class];
  // CHECK: about to: Parent
  // CHECK: initialize: Parent
  // CHECK: about to: Child
  // CHECK: initialize: Child
  [Child class];
}

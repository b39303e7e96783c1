// +initialize runs once for each class, superclass first, even where the class only inherits it.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Parent : TestRoot
@end
@implementation Parent
+ (void)initialize {
  show("Parent's", self);
}
@end

@interface Child : Parent
@end
@implementation Child
@end

@interface Grandchild : Child
@end
@implementation Grandchild
+ (void)initialize {
  show("Grandchild's", self);
}
@end

@interface ByInstance : TestRoot
@end
@implementation ByInstance
+ (void)initialize {
  show("ByInstance's", self);
}
@end

int main(void) {
  puts("main"); // CHECK: main
  [Grandchild class];
  // CHECK: Parent's: Parent
  // CHECK: Parent's: Child
  // CHECK: Grandchild's: Grandchild
  [Parent class];
  [Child new];

  id object = class_createInstance(objc_getClass("ByInstance"), 0);
  [object init]; // CHECK: ByInstance's: ByInstance
}

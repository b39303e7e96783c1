// Under ARC, variables and ivars own their objects, and a subclass's ivars are released first.
// UNSUPPORTED: gcc
// RUN: %build -fobjc-arc && %run %t | %check

#include "test.h"

@interface Named : TestRoot {
@public
  const char *name;
  id child;
}
@end

@implementation Named
- (void)dealloc {
  show("dealloc", name);
}
@end

@interface Parent : Named {
@public
  id secondChild;
}
@end
@implementation Parent
@end

static id make(Class cls, const char *name) {
  Named *object = [cls new];
  object->name = name;
  return object;
}

static Parent *global;

int main(void) {
  @autoreleasepool {
    global = make([Parent class], "parent");
    global->child = make([Named class], "replaced");
  }
  @autoreleasepool {
    global->child = make([Named class], "superclass's"); // CHECK: dealloc: replaced
    global->secondChild = make([Named class], "subclass's");
  }
  show("live", liveObjects()); // CHECK: live: 3
  global = nil;
  // CHECK: dealloc: parent
  // CHECK: dealloc: subclass's
  // CHECK: dealloc: superclass's
  show("live", liveObjects()); // CHECK: live: 0
}

// A system object outlasts objc_removeAssociatedObjects, and is released after all other values.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Named : TestRoot {
@public
  const char *name;
}
@end
@implementation Named
- (void)dealloc {
  show("dealloc", name);
  [super dealloc];
}
@end

static void attach(id owner, const char *name, objc_AssociationPolicy extra) {
  Named *value = [Named new];
  value->name = name;
  objc_setAssociatedObject(owner, name, value, OBJC_ASSOCIATION_RETAIN | extra);
  [value release];
}

int main(void) {
  id owner = [TestRoot new];
  attach(owner, "system", _OBJC_ASSOCIATION_SYSTEM_OBJECT);
  attach(owner, "removed", 0);
  objc_removeAssociatedObjects(owner); // CHECK: dealloc: removed
  attach(owner, "later", 0);
  [owner release];
  // CHECK: dealloc: later
  // CHECK: dealloc: system
}

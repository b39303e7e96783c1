// Nothing is cached for a class until +initialize has returned, for it and for its superclasses.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Parent : TestRoot
@end
@interface Child : Parent
@end

static void sendAndReport(const char *label, Class cls) {
  sendLong(cls, @selector(value));
  show(label, cachedImp(object_getClass(cls), @selector(value)) != NULL);
}

@implementation Parent
+ (long)value {
  return 1;
}
+ (void)initialize {
  sendAndReport("parent, inside", self);
  sendAndReport("child, inside the parent's", [Child class]);
}
@end

@implementation Child
+ (void)initialize {
}
@end

int main(void) {
  [Parent class];
  // CHECK: parent, inside: 0
  // CHECK: child, inside the parent's: 0
  sendAndReport("parent, after", [Parent class]); // CHECK: parent, after: 1
  sendAndReport("child, after", [Child class]); // CHECK: child, after: 1
}

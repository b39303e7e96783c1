// A class is an instance of its metaclass, and the metaclass chain ends in the root class.
// RUN: %build && %run %t | %check

#include "test.h"

@interface Child : TestRoot
@end
@implementation Child
+ (long)kind {
  return 1;
}
- (long)kind {
  return 2;
}
@end

@implementation TestRoot (Extra)
- (long)fromRootInstance {
  return 3;
}
@end

int main(void) {
  Child *object = [Child new];
  Class meta = object_getClass([Child class]);
  Class rootMeta = object_getClass([TestRoot class]);
  show("object's class", object_getClass(object)); // CHECK: object's class: Child
  show("class's class", meta); // CHECK: class's class: meta Child
  show("metaclass's class", object_getClass(meta)); // CHECK: metaclass's class: meta TestRoot
  show("root's", object_getClass(rootMeta)); // CHECK: root's: meta TestRoot

  for (Class cls = meta; cls; cls = class_getSuperclass(cls))
    show("chain", cls);
  // CHECK: chain: meta Child
  // CHECK: chain: meta TestRoot
  // CHECK: chain: TestRoot

  show("class method", [Child kind]); // CHECK: class method: 1
  show("instance method", [object kind]); // CHECK: instance method: 2
  show("through the root", [Child fromRootInstance]); // CHECK: through the root: 3
}

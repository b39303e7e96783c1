// A class that counts for itself answers weak loads through _objc_weak_load, and ends them with
// objc_delete_weak_refs. Copying a weak variable asks it nothing.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

__attribute__((objc_root_class))
@interface Counted {
  Class isa;
@public
  long owners;
}
@end
@implementation Counted
- (id)retain {
  show("retain", ++owners);
  return self;
}
- (void)release {
}
@end

static id askIfAlive(id object) {
  puts("asked");
  return ((Counted *)object)->owners ? object : nil;
}

int main(void) {
  _objc_weak_load = askIfAlive;
  Counted *object = class_createInstance(objc_getClass("Counted"), 0);
  id weak, copy;
  object->owners = 1;
  objc_initWeak(&weak, object);
  objc_copyWeak(&copy, &weak);
  show("alive", objc_loadWeakRetained(&copy) == object);
  // CHECK: asked
  // CHECK: retain: 2
  // CHECK: alive: 1

  object->owners = 0;
  show("dying", objc_loadWeakRetained(&weak) == nil);
  // CHECK: asked
  // CHECK: dying: 1
  show("deleted", objc_delete_weak_refs(object)); // CHECK: deleted: 1
  show("not asked", objc_loadWeakRetained(&weak) == nil); // CHECK: not asked: 1
  objc_destroyWeak(&weak);
  objc_destroyWeak(&copy);
  object_dispose(object);

  id owned = [TestRoot new];
  show("with an owner", objc_delete_weak_refs(owned)); // CHECK: with an owner: 0
  [owned release];
}

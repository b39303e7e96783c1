// A class that counts for itself answers weak loads through _objc_weak_load, and ends them with
// objc_delete_weak_refs. Copying a weak variable asks it nothing.
// UNSUPPORTED: gcc
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/hooks.h>

#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"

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

// This leaves the counting to the runtime without saying so, as GNUstep's NSProxy does.
@interface Unmarked : Counted
@end
@implementation Unmarked
- (id)retain {
  joinThread(startThread(^{
    objc_release_fast_np(self);
  }));
  return objc_retain_fast_np(self);
}
- (void)dealloc {
  puts("dealloc");
  object_dispose(self);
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

  // A refused load leaves nothing in the pool.
  show("in the pool", objc_arc_autorelease_count_np()); // CHECK: in the pool: 0

  // The only owner lets go during the load.
  _objc_weak_load = NULL;
  object = class_createInstance(objc_getClass("Unmarked"), 0);
  objc_initWeak(&weak, object);
  show("kept alive",
       object_getRetainCount_np(objc_loadWeakRetained(&weak))); // CHECK: kept alive: 1
  objc_release_fast_np(object); // CHECK: dealloc
  objc_destroyWeak(&weak);

  id owned = [TestRoot new];
  show("with an owner", objc_delete_weak_refs(owned)); // CHECK: with an owner: 0
  [owned release];
}

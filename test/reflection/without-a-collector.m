// The garbage collector's functions do the plain thing, since there is none.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/objc-auto.h>

int main(void) {
  objc_collect(0);
  show("enabled", objc_collectingEnabled()); // CHECK: enabled: 0

  id object = objc_allocate_object([TestRoot class], 8), variable = nil, copy = nil;
  show("swapped", objc_atomicCompareAndSwapPtr(object, nil, &variable)); // CHECK: swapped: 0
  show("swapped", objc_atomicCompareAndSwapPtr(nil, object, &variable)); // CHECK: swapped: 1
  objc_memmove_collectable(&copy, &variable, sizeof(id));
  show("read", [objc_read_weak(&copy) class]); // CHECK: read: TestRoot
  objc_assign_strongCast(nil, &copy);
  show("cleared", copy == nil); // CHECK: cleared: 1
  objc_assign_ivar(object, object, sizeof(Class));
  show("stored", ((id *)(void *)object)[1] == object); // CHECK: stored: 1
  object_dispose(object);
}

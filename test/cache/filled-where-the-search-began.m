// A send caches the plain IMP in the receiver's own class, even when a superclass owns the method.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class owner = makeSubclass([TestRoot class]);
  Class middle = makeSubclass(owner);
  Class leaf = makeSubclass(middle);
  SEL selector = @selector(value);
  addLongMethod(owner, selector, returnOne);
  id object = [leaf alloc];

  show("before", cachedImp(leaf, selector) != NULL); // CHECK: before: 0
  sendLong(object, selector);
  show("in the leaf", cachedImp(leaf, selector) == (IMP)returnOne); // CHECK: in the leaf: 1
  show("in the middle", cachedImp(middle, selector) != NULL); // CHECK: in the middle: 0
  show("in the owner", cachedImp(owner, selector) != NULL); // CHECK: in the owner: 0

  int count;
  sendLong(object, selector);
  free(class_copyImpCache(leaf, &count));
  show("entries", count); // CHECK: entries: 1

  Class meta = object_getClass(leaf);
  show("class method", cachedImp(meta, @selector(alloc)) != NULL); // CHECK: class method: 1
}

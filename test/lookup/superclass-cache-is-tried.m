// The lookup tries a superclass's cache before its lists, so it also inherits a cached answer.
// REQUIRES: apple
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class parent = makeSubclass([TestRoot class]);
  addLongMethod(parent, @selector(value), returnOne);
  Method method = class_getInstanceMethod(parent, @selector(value));
  id child = [makeSubclass(parent) new];
  show("parent", sendLong([parent new], @selector(value))); // CHECK: parent: 1

  // This changes the list and leaves the caches alone.
  _method_setImplementationRawUnsafe(method, (IMP)returnTwo);
  show("from the cache", sendLong(child, @selector(value))); // CHECK: from the cache: 1
  _objc_flush_caches(parent);
  show("from the list", sendLong(child, @selector(value))); // CHECK: from the list: 2
}

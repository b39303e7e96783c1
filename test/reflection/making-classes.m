// A class made at run time takes ivars until it is registered, and then works like any other.
// RUN: %build && %run %t | %check

#include "test.h"

int main(void) {
  Class root = [TestRoot class];
  show("name is taken", objc_allocateClassPair(root, "TestRoot", 0)); // CHECK: name is taken: Nil

  char name[] = "Made";
  Class cls = objc_allocateClassPair(root, name, 16);
  name[0] = 'X';
  show("ivar", class_addIvar(cls, "count", 8, 3, "q")); // CHECK: ivar: 1
  show("same ivar", class_addIvar(cls, "count", 8, 3, "q")); // CHECK: same ivar: 0
  show("class ivar", class_addIvar(object_getClass(cls), "count", 8, 3, "q"));
  // CHECK: class ivar: 0
  addLongMethod(cls, @selector(value), returnOne);
  addLongMethod(object_getClass(cls), @selector(value), returnTwo);
  show("unregistered", objc_getClass("Made")); // CHECK: unregistered: Nil

  objc_registerClassPair(cls);
  memset(object_getIndexedIvars(cls), 0xff, 16);
  show("registered", objc_getClass("Made")); // CHECK: registered: Made
  show("late ivar", class_addIvar(cls, "late", 8, 3, "q")); // CHECK: late ivar: 0
  show("size", class_getInstanceSize(cls)); // CHECK: size: 16
  printf("%ld %ld\n", sendLong([cls new], @selector(value)), sendLong(cls, @selector(value)));
  // CHECK: 1 2

  Class newRoot = objc_allocateClassPair(Nil, "NewRoot", 0);
  addLongMethod(newRoot, @selector(value), returnThree);
  addLongMethod(newRoot, @selector(initialize), returnOne);
  objc_registerClassPair(newRoot);
  show("above its metaclass", class_getSuperclass(object_getClass(newRoot)));
  // CHECK: above its metaclass: NewRoot
  show("message", sendLong(newRoot, @selector(value))); // CHECK: message: 3
}

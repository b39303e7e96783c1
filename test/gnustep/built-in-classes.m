// A GNU program sees none of the runtime's Mac classes and protocols, and its Protocol inherits
// from Object.
// RUN: %build && %run %t | %check

#include "test.h"

#include <objc/Protocol.h>

@protocol Marker
@end

int main(void) {
  Class object = objc_getClass("Object");
  addLongMethod(object, @selector(value), returnTwo);
  show("through Object", sendLong(@protocol(Marker), @selector(value))); // CHECK: through Object: 2
  show("class", object_getClass(@protocol(Marker)) == objc_getClass("Protocol")); // CHECK: class: 1

  unsigned count;
  free(objc_copyProtocolList(&count));
  show("protocols", count); // CHECK: protocols: 1
  // These are TestRoot, Object, Protocol and NXConstantString.
  show("classes", objc_getClassList(NULL, 0)); // CHECK: classes: 4
  show("name is free",
       objc_allocateClassPair(object, "NSObject", 0)); // CHECK: name is free: NSObject

  objc_create_block_classes_as_subclasses_of([TestRoot class]);
  show("blocks", class_getSuperclass(objc_getClass("_NSBlock"))); // CHECK: blocks: TestRoot
}

// A protocol can be built, registered and adopted at run time.
// RUN: %build && %run %t | %check

#include "test.h"

static long timesListed(Protocol *protocol) {
  unsigned count;
  long found = 0;
  Protocol **all = objc_copyProtocolList(&count);
  for (unsigned i = 0; i < count; i++)
    found += all[i] == protocol;
  free(all);
  return found;
}

int main(void) {
  Protocol *parent = objc_allocateProtocol("Parent");
  objc_registerProtocol(parent);
  Protocol *made = objc_allocateProtocol("Made");
  protocol_addProtocol(made, parent);
  protocol_addMethodDescription(made, @selector(work), "v16@0:8", NO, YES);
  protocol_addProperty(made, "size", &(objc_property_attribute_t){"T", "i"}, 1, YES, YES);
  show("before", objc_getProtocol("Made") != nil); // CHECK: before: 0
  objc_registerProtocol(made);
  show("after", objc_getProtocol("Made") == made); // CHECK: after: 1
  show("listed", timesListed(made)); // CHECK: listed: 1
  show("name is taken", objc_allocateProtocol("Made") == nil); // CHECK: name is taken: 1

  show("method", protocol_getMethodDescription(made, @selector(work), NO, YES).types);
  // CHECK: method: v16@0:8
  unsigned count;
  objc_property_t *properties = protocol_copyPropertyList(made, &count);
  printf("%u %s\n", count, property_getName(properties[0])); // CHECK: 1 size
  free(properties);

  Class cls = makeSubclass([TestRoot class]);
  show("adopted", class_addProtocol(cls, made)); // CHECK: adopted: 1
  show("adopted twice", class_addProtocol(cls, made)); // CHECK: adopted twice: 0
  show("conforms to its parent", class_conformsToProtocol(cls, parent));
  // CHECK: conforms to its parent: 1
}

// Properties give their attributes, whole or one by one, and can be added and replaced.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

@interface Thing : TestRoot
@property(nonatomic, readonly, getter=isReady) int ready;
@property(copy) Thing *other;
@property(class, readonly) long shared;
@end

@implementation Thing
+ (long)shared {
  return 0;
}
@end

static void showValue(objc_property_t property, const char *name) {
  char *value = property_copyAttributeValue(property, name);
  printf("%s is [%s]\n", name, value ? value : "NULL");
  free(value);
}

int main(void) {
  Class cls = [Thing class], subclass = makeSubclass(cls);
  unsigned count;
  objc_property_t *properties = class_copyPropertyList(cls, &count);
  for (unsigned i = 0; i < count; i++)
    show(property_getName(properties[i]), property_getAttributes(properties[i]));
  // CHECK: ready: Ti,R,N,GisReady,V_ready
  // CHECK: other: T@"Thing",C,V_other
  free(properties);
  show("class property", property_getAttributes(class_getProperty(object_getClass(cls), "shared")));
  // CHECK: class property: Tq,R

  objc_property_t ready = class_getProperty(cls, "ready");
  show("inherited", class_getProperty(subclass, "ready") == ready);
  // APPLE: inherited: 1
  // GNUSTEP: inherited: 0
  showValue(ready, "G"); // CHECK: G is [isReady]
  showValue(ready, "N"); // CHECK: N is []
  showValue(ready, "C"); // CHECK: C is [NULL]
  objc_property_attribute_t *list = property_copyAttributeList(ready, &count);
  for (unsigned i = 0; i < count; i++)
    printf(" %s=%s", list[i].name, list[i].value);
  puts(""); // CHECK: T=i R= N= G=isReady V=_ready
  free(list);

  objc_property_attribute_t attributes[] = {{"T", "d"}, {"N", ""}, {"V", "_added"}};
  show("added", class_addProperty(subclass, "added", attributes, 3)); // CHECK: added: 1
  show("added twice", class_addProperty(subclass, "added", attributes, 3)); // CHECK: added twice: 0
  show("has", property_getAttributes(class_getProperty(subclass, "added")));
  // CHECK: has: Td,N,V_added
  class_replaceProperty(subclass, "added", attributes, 1);
  show("replaced", property_getAttributes(class_getProperty(subclass, "added")));
  // CHECK: replaced: Td
}

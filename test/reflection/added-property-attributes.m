// An added property records its attributes as objc4 does, or as libobjc2 does: sorted, with those
// that have no value, and with a getter and a setter implied.
// REQUIRES: apple || gnustep
// RUN: %build && %run %t | %check

#include "test.h"

static void showValue(objc_property_t property, const char *name) {
  char *value = property_copyAttributeValue(property, name);
  show(name, value);
  free(value);
}

int main(void) {
  Class parent = makeSubclass([TestRoot class]), child = makeSubclass(parent);
  objc_property_attribute_t given[] = {{"V", "_pair"}, {"C", NULL}, {"T", "{pair<a,b>=ii}"}};
  class_addProperty(parent, "pair", given, 3);
  objc_property_t pair = class_getProperty(parent, "pair");
  show("attributes", property_getAttributes(pair));
  // APPLE: attributes: V_pair,T{pair<a,b>=ii}
  // GNUSTEP: attributes: T{pair<a,b>=ii},C,V_pair
  showValue(pair, "T");
  // APPLE: T: {pair<a
  // GNUSTEP: T: {pair<a,b>=ii}
  showValue(pair, "S");
  // APPLE: S: NULL
  // GNUSTEP: S: setPair:

  class_replaceProperty(child, "pair", given, 1);
  show("the superclass's", property_getAttributes(pair));
  // APPLE: the superclass's: V_pair
  // GNUSTEP: the superclass's: T{pair<a,b>=ii},C,V_pair
}

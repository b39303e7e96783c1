// Questions about properties, of which GCC's library knows nothing.
#include "subjects.h"

@interface Owner : Root
@property(nonatomic, copy) id name;
@property(readonly, getter=isOpen) BOOL open;
@property(retain, setter=adopt:) Parent *parent;
@property int dynamic;
@property(class) int shared;
@end

@implementation Owner
@dynamic dynamic, shared;
@end

@interface Heir : Owner
@end

@implementation Heir
@end

#define PROPERTY(name) class_getProperty(CLASS(Owner), #name)
#define NAME_OF(attribute) (attribute).name
#define VALUE_OF(attribute) (attribute).value
#define ADDED(...)                                                                                 \
  added((objc_property_attribute_t[]){__VA_ARGS__},                                                \
        sizeof((objc_property_attribute_t[]){__VA_ARGS__}) / sizeof(objc_property_attribute_t))

static objc_property_t added(const objc_property_attribute_t *attributes, unsigned count) {
  class_addProperty(CLASS(Owner), "added", attributes, count);
  return PROPERTY(added);
}

void askAboutProperties(void) {
  objc_property_attribute_t type = {"T", "d"};
  ASK_LIST(class_copyPropertyList(CLASS(Owner), &count), property_getAttributes);
  ASK_LIST(class_copyPropertyList(META(Owner), &count), property_getName);
  ASK_LIST(class_copyPropertyList(CLASS(Heir), &count), property_getName);
  ASK(!class_getProperty(CLASS(Heir), "name"));
  ASK(!class_getProperty(CLASS(Owner), "shared"));
  ASK(!class_getProperty(CLASS(Owner), NULL));
  ASK_LIST(property_copyAttributeList(NULL, &count), NAME_OF);
  ASK_LIST(property_copyAttributeList(PROPERTY(name), &count), NAME_OF);
  ASK_LIST(property_copyAttributeList(PROPERTY(open), &count), VALUE_OF);
  ASK_LIST(property_copyAttributeList(PROPERTY(parent), &count), VALUE_OF);
  ASK_LIST(property_copyAttributeList(ADDED({"T", "![8,8i]"}, {"N", ""}), &count), VALUE_OF);
  ASK(property_copyAttributeValue(NULL, "T"));
  ASK(property_copyAttributeValue(PROPERTY(name), NULL));
  ASK(property_copyAttributeValue(PROPERTY(name), ""));
  ASK(property_copyAttributeValue(PROPERTY(name), "T"));
  ASK(property_copyAttributeValue(PROPERTY(name), "C"));
  ASK(property_copyAttributeValue(PROPERTY(name), "R"));
  ASK(property_copyAttributeValue(PROPERTY(name), "V"));
  ASK(property_copyAttributeValue(PROPERTY(name), "G"));
  ASK(property_copyAttributeValue(PROPERTY(name), "S"));
  ASK(property_copyAttributeValue(PROPERTY(open), "G"));
  ASK(property_copyAttributeValue(PROPERTY(open), "S"));
  ASK(property_copyAttributeValue(PROPERTY(parent), "T"));
  ASK(property_copyAttributeValue(PROPERTY(parent), "S"));
  ASK(property_copyAttributeValue(PROPERTY(dynamic), "D"));
  ASK(property_copyAttributeValue(PROPERTY(dynamic), "V"));
  ASK(property_copyAttributeValue(ADDED({"T", "@\"Name\""}), "N"));
  ASK(property_getAttributes(added(NULL, 0)));
  ASK(property_getAttributes(ADDED({"T", "@"}, {"C", NULL}, {"N", NULL})));
  ASK(property_getAttributes(ADDED({"V", "_a"}, {"N", ""}, {"&", ""}, {"T", "@"}, {"R", ""})));
  ASK(property_getAttributes(ADDED({"T", "i"}, {"X", "unknown"}, {"T", "d"})));
  ASK(property_getAttributes(ADDED({"Type", "i"}, {"Getter", "get"})));
  ASK(class_addProperty(Nil, "added", &type, 1));
  ASK(class_addProperty(CLASS(Owner), NULL, &type, 1));
  ASK(class_addProperty(CLASS(Owner), "name", &type, 1));
  ASK(class_addProperty(CLASS(Heir), "name", &type, 1));
  ASK((added(&type, 1), property_getName(class_copyPropertyList(CLASS(Owner), NULL)[0])));
#define REPLACE(cls, name) class_replaceProperty(CLASS(cls), #name, &type, 1)
  ASK((REPLACE(Owner, name), property_getAttributes(PROPERTY(name))));
  ASK((REPLACE(Owner, added), property_getAttributes(PROPERTY(added))));
  ASK((REPLACE(Heir, name), property_getAttributes(PROPERTY(name))));
}

// Questions about protocols.
#include "subjects.h"

#define LOW @protocol (Low)
#define HIGH @protocol (High)
#define SIDE @protocol (Side)
#define NAME_OF(description) (description).name
#define TYPES_OF(description) (description).types

static int timesInProtocolList(const char *name) {
  unsigned count, times = 0;
  Protocol **protocols = objc_copyProtocolList(&count);
  while (count--)
    times += !strcmp(protocol_getName(protocols[count]), name);
  return times;
}

static void askAboutLooking(void) {
  ASK(protocol_getName(HIGH));
  ASK(protocol_getName(NULL));
  ASK(object_getClass((id)HIGH));
  ASK(protocol_getName(objc_getProtocol("Low")));
  ASK(!objc_getProtocol(NULL));
  ASK(!objc_getProtocol("Missing"));
  ASK(!objc_getProtocol("NSObject"));
  ASK(timesInProtocolList("High"));
  ASK(timesInProtocolList("NSObject"));
  ASK(protocol_isEqual(HIGH, objc_getProtocol("High")));
  ASK(protocol_isEqual(HIGH, LOW));
  ASK(protocol_isEqual(HIGH, NULL));
  ASK(protocol_isEqual(NULL, NULL));
  ASK(protocol_conformsToProtocol(HIGH, LOW));
  ASK(protocol_conformsToProtocol(LOW, HIGH));
  ASK(protocol_conformsToProtocol(LOW, LOW));
  ASK(protocol_conformsToProtocol(LOW, NULL));
  ASK(protocol_conformsToProtocol(NULL, NULL));
  ASK(protocol_getMethodDescription(HIGH, NAMED(high:), YES, YES).types);
  ASK(protocol_getMethodDescription(HIGH, NAMED(high:), YES, NO).name);
  ASK(protocol_getMethodDescription(HIGH, NAMED(high:), NO, YES).name);
  ASK(protocol_getMethodDescription(HIGH, NAMED(low), YES, YES).name);
  ASK(protocol_getMethodDescription(HIGH, NAMED(perhaps), NO, YES).name);
  ASK(protocol_getMethodDescription(HIGH, NAMED(perhaps), YES, YES).name);
  ASK(protocol_getMethodDescription(LOW, NAMED(lowForClass), YES, NO).name);
  ASK(protocol_getMethodDescription(LOW, NULL, YES, YES).name);
  ASK(protocol_getMethodDescription(NULL, NAMED(low), YES, YES).name);
  ASK_LIST(protocol_copyMethodDescriptionList(HIGH, YES, YES, &count), NAME_OF);
  ASK_LIST(protocol_copyMethodDescriptionList(HIGH, NO, YES, &count), NAME_OF);
  ASK_LIST(protocol_copyMethodDescriptionList(LOW, YES, NO, &count), TYPES_OF);
  ASK_LIST(protocol_copyMethodDescriptionList(SIDE, YES, YES, &count), NAME_OF);
  ASK_LIST(protocol_copyMethodDescriptionList(NULL, YES, YES, &count), NAME_OF);
  ASK(!protocol_copyMethodDescriptionList(LOW, YES, YES, NULL));
  ASK_LIST(protocol_copyProtocolList(HIGH, &count), protocol_getName);
  ASK_LIST(protocol_copyProtocolList(LOW, &count), protocol_getName);
  ASK_LIST(protocol_copyProtocolList(NULL, &count), protocol_getName);
  ASK_LIST(protocol_copyPropertyList(HIGH, &count), property_getName);
  ASK_LIST(protocol_copyPropertyList(SIDE, &count), property_getName);
  ASK(property_getName(protocol_getProperty(HIGH, "title", YES, YES)));
  ASK(property_getName(protocol_getProperty(HIGH, "depth", YES, YES)));
  ASK(property_getName(protocol_getProperty(HIGH, "spare", NO, YES)));
  ASK(property_getName(protocol_getProperty(HIGH, "spare", YES, YES)));
  ASK(property_getName(protocol_getProperty(HIGH, "total", YES, NO)));
  ASK(property_getName(protocol_getProperty(NULL, "title", YES, YES)));
#if !LIBOBJC2
  ASK(protocol_isEqual(HIGH, (Protocol *)NEW(Child)));
  ASK(protocol_conformsToProtocol(HIGH, (Protocol *)NEW(Child)));
  ASK(protocol_getName((Protocol *)NEW(Child)));
  ASK(class_conformsToProtocol(CLASS(Parent), (Protocol *)NEW(Child)));
  ASK(class_addProtocol(CLASS(Parent), (Protocol *)NEW(Child)));
  ASK(protocol_getMethodDescription((Protocol *)NEW(Child), NAMED(low), YES, YES).name);
  ASK_LIST(protocol_copyProtocolList((Protocol *)NEW(Child), &count), protocol_getName);
#endif
}

static void askAboutAdopting(void) {
  ASK(class_conformsToProtocol(CLASS(Parent), HIGH));
  ASK(class_conformsToProtocol(CLASS(Parent), LOW));
  ASK(class_conformsToProtocol(CLASS(Parent), SIDE));
  ASK(class_conformsToProtocol(CLASS(Child), SIDE));
  ASK(class_conformsToProtocol(CLASS(Child), HIGH));
  ASK(class_conformsToProtocol(CLASS(Lazy), HIGH));
  ASK(class_conformsToProtocol(META(Parent), HIGH));
  ASK(class_conformsToProtocol(META(Child), SIDE));
  ASK(class_conformsToProtocol(Nil, HIGH));
  ASK(class_conformsToProtocol(CLASS(Parent), NULL));
  ASK(class_addProtocol(Nil, LOW));
  ASK(class_addProtocol(CLASS(Root), NULL));
  ASK(class_addProtocol(CLASS(Root), LOW));
  ASK(class_addProtocol(CLASS(Parent), LOW));
  ASK(class_addProtocol(CLASS(Child), HIGH));
  ASK(class_addProtocol(startClass(CLASS(Root)), HIGH));
  ASK((class_addProtocol(CLASS(Root), LOW), class_addProtocol(CLASS(Root), HIGH)));
  ASK((class_addProtocol(CLASS(Root), HIGH), class_addProtocol(CLASS(Root), LOW)));
  ASK_LIST(class_copyProtocolList(Nil, &count), protocol_getName);
  ASK_LIST(class_copyProtocolList(CLASS(Root), &count), protocol_getName);
  ASK_LIST(class_copyProtocolList(CLASS(Parent), &count), protocol_getName);
  ASK_LIST(class_copyProtocolList(CLASS(Child), &count), protocol_getName);
  ASK_LIST(class_copyProtocolList(META(Parent), &count), protocol_getName);
  QUESTION("the place of an added protocol") {
    class_addProtocol(CLASS(Parent), SIDE);
    SAY_LIST(class_copyProtocolList(CLASS(Parent), &count), protocol_getName);
  }
}

#if LIBOBJC2
static Protocol *withMethod(const char *types, BOOL isRegistered) {
  Protocol *made = objc_allocateProtocol("Made");
  if (isRegistered)
    objc_registerProtocol(made);
  protocol_addMethodDescription(made, NAMED(added), types, YES, YES);
  return made;
}

static BOOL keepsProperty(BOOL isRequired, BOOL isInstance) {
  objc_property_attribute_t type = {"T", "i"};
  Protocol *made = objc_allocateProtocol("Made");
  protocol_addProperty(made, "added", &type, 1, isRequired, isInstance);
  objc_registerProtocol(made);
  return protocol_getProperty(made, "added", isRequired, isInstance) != NULL;
}

static void askAboutMaking(void) {
  ASK(!objc_allocateProtocol("High"));
  ASK(!objc_allocateProtocol("NSObject"));
  ASK(!objc_allocateProtocol(NULL));
  ASK(object_getClass((id)objc_allocateProtocol("Made")));
  ASK(object_getClass((id)withMethod("v@:", YES)));
  ASK((objc_allocateProtocol("Made"), !objc_getProtocol("Made")));
  ASK((objc_allocateProtocol("Made"), !objc_allocateProtocol("Made")));
  ASK((objc_registerProtocol(NULL), objc_registerProtocol(HIGH), timesInProtocolList("High")));
  ASK(protocol_getMethodDescription(withMethod("v@:", NO), NAMED(added), YES, YES).types);
  ASK(protocol_getMethodDescription(withMethod("v@:", YES), NAMED(added), YES, YES).name);
  ASK(protocol_getMethodDescription(withMethod(NULL, NO), NAMED(added), YES, YES).name);
  ASK(keepsProperty(YES, YES));
  ASK(keepsProperty(NO, YES));
  ASK(keepsProperty(YES, NO));
  ASK(_protocol_getMethodTypeEncoding(HIGH, NAMED(high:), YES, YES));
  ASK(_protocol_getMethodTypeEncoding(HIGH, NAMED(low), YES, YES));
  ASK_LIST(protocol_copyPropertyList2(HIGH, &count, NO, YES), property_getAttributes);
  ASK_LIST(protocol_copyPropertyList2(HIGH, &count, YES, NO), property_getAttributes);
  QUESTION("a protocol's added parents") {
    Protocol *made = objc_allocateProtocol("Made");
    protocol_addProtocol(made, LOW);
    protocol_addProtocol(made, objc_allocateProtocol("Unfinished"));
    protocol_addProtocol(made, LOW);
    protocol_addProtocol(made, NULL);
    SAY_LIST(protocol_copyProtocolList(made, &count), protocol_getName);
  }
  QUESTION("a protocol that inherits itself") {
    Protocol *made = objc_allocateProtocol("Made");
    protocol_addProtocol(made, made);
    SAY(protocol_conformsToProtocol(made, LOW));
  }
}
#endif

void askAboutProtocols(void) {
  askAboutLooking();
  askAboutAdopting();
#if LIBOBJC2
  askAboutMaking();
#endif
}

// Questions about finding classes, looking at them, and making them.
#include "subjects.h"

#if LIBOBJC2
#include <objc/hooks.h>
#else
extern Class (*_objc_lookup_class)(const char *);
extern void (*_objc_load_callback)(Class, struct objc_category *);
#endif
id objc_get_class(const char *);
id objc_lookup_class(const char *);
id objc_get_meta_class(const char *);

static Class supplyParent(const char *name) {
  SAY(name);
  return (Class)objc_lookUpClass("Parent");
}

static void sayLoaded(Class cls, struct objc_category *category) { SAY(cls); }

static int timesListed(const char *name) {
  Class classes[100];
  int count = objc_getClassList(classes, objc_getClassList(NULL, 0)), times = 0;
  while (count--)
    times += !strcmp(class_getName(classes[count]), name);
  return times;
}

static void askAboutFinding(void) {
  Class few[2], many[100];
  ASK(CLASS(Child));
  ASK(CLASS(Missing));
  ASK(CLASS(child));
  ASK((Class)objc_getClass(""));
  ASK((Class)objc_getClass(NULL));
  ASK((Class)objc_lookUpClass(NULL));
  ASK((Class)objc_lookUpClass("Missing"));
  ASK((Class)objc_getMetaClass("Child"));
  ASK((Class)objc_getMetaClass("Missing"));
  ASK((Class)objc_getMetaClass(NULL));
  ASK((Class)objc_getRequiredClass("Child"));
  ASK((Class)objc_getRequiredClass("Missing"));
  ASK((Class)objc_getRequiredClass(NULL));
  ASK((Class)objc_get_class("Child"));
  ASK((Class)objc_get_class("Missing"));
  ASK((Class)objc_lookup_class("Missing"));
  ASK((Class)objc_lookup_class(NULL));
  ASK((Class)objc_get_meta_class("Child"));
  ASK((Class)objc_get_meta_class("Missing"));
  ASK(CLASS(Lazy));
  ASK(objc_getClassList(few, 2));
  ASK(objc_getClassList(few, 0) > 0);
  ASK(objc_getClassList(few, -1));
  ASK(objc_getClassList(NULL, 2) > 2);
  ASK(objc_getClassList(many, 100) == objc_getClassList(NULL, 0));
  ASK(timesListed("Child"));
  ASK(timesListed("Object"));
  ASK(timesListed("Protocol"));
  ASK(timesListed("NXConstantString"));
  ASK(timesListed("NSObject"));
  ASK(timesListed("_NSConcreteStackBlock"));
  ASK(timesListed("ProtocolGCC"));
  ASK(CLASS(NSObject));
  ASK(CLASS(_NSBlock));
  ASK((_objc_lookup_class = supplyParent, CLASS(Missing)));
  ASK((_objc_lookup_class = supplyParent, CLASS(Child)));
  ASK((_objc_lookup_class = supplyParent, (Class)objc_lookUpClass("Missing")));
  ASK((_objc_lookup_class = supplyParent, (Class)objc_getMetaClass("Missing")));
  ASK((_objc_lookup_class = supplyParent, (Class)objc_getRequiredClass("Missing")));
  ASK((_objc_lookup_class = supplyParent, (Class)objc_get_class("Missing")));
  ASK((_objc_lookup_class = supplyParent, startClass(Nil)));
}

static void askAboutLooking(void) {
  ASK(class_getName(Nil));
  ASK(class_getName(META(Child)));
  ASK(class_isMetaClass(Nil));
  ASK(class_isMetaClass(CLASS(Child)));
  ASK(class_getSuperclass(Nil));
  ASK(class_getSuperclass(CLASS(Root)));
  ASK(class_getSuperclass(CLASS(Child)));
  ASK(class_getSuperclass(META(Child)));
  ASK(class_getSuperclass(META(Root)));
  ASK(object_getClass((id)META(Child)));
  ASK(class_getVersion(Nil));
  ASK(class_getVersion(CLASS(Child)));
  ASK(class_getVersion(META(Child)));
  ASK((class_setVersion(Nil, 3), 0));
  ASK((class_setVersion(CLASS(Child), -3), class_getVersion(CLASS(Child))));
  ASK((class_setVersion(CLASS(Parent), 3), class_getVersion(CLASS(Child))));
  ASK((class_setVersion(CLASS(Parent), 3), class_getVersion(META(Parent))));
  ASK(class_getInstanceSize(Nil));
  ASK(class_getInstanceSize(CLASS(Root)));
  ASK(class_getInstanceSize(CLASS(Parent)));
  ASK(class_getInstanceSize(CLASS(Child)));
  ASK(class_getInstanceSize(CLASS(Lazy)));
  ASK(class_getInstanceSize(META(Child)));
  ASK(IVAR(Child, tail));
  ASK(IVAR(Child, isa));
  ASK(IVAR(Parent, tail));
  ASK(class_getInstanceVariable(Nil, "isa"));
  ASK(class_getInstanceVariable(CLASS(Child), NULL));
  ASK(class_getInstanceVariable(CLASS(Child), ""));
  ASK(class_getClassVariable(Nil, "isa"));
  ASK(class_getClassVariable(CLASS(Child), "isa"));
  ASK(class_getClassVariable(CLASS(Child), "tail"));
  ASK_LIST(class_copyIvarList(Nil, &count), ivar_getName);
  ASK_LIST(class_copyIvarList(CLASS(Lazy), &count), ivar_getName);
  ASK_LIST(class_copyIvarList(CLASS(Root), &count), ivar_getTypeEncoding);
  ASK_LIST(class_copyIvarList(CLASS(Parent), &count), ivar_getTypeEncoding);
  ASK_LIST(class_copyIvarList(CLASS(Child), &count), ivar_getOffset);
  ASK_LIST(class_copyIvarList(META(Child), &count), ivar_getName);
  ASK(class_copyIvarList(CLASS(Parent), NULL)[3]);
  ASK(ivar_getName(NULL));
  ASK(ivar_getTypeEncoding(NULL));
  ASK(ivar_getOffset(NULL));
  ASK(ivar_getOffset(IVAR(Parent, letter)));
  ASK(!class_getIvarLayout(Nil));
  ASK(!class_getIvarLayout(CLASS(Parent)));
  ASK(!class_getWeakIvarLayout(CLASS(Parent)));
  ASK(!class_getProperty(Nil, "title"));
  ASK(!class_getProperty(CLASS(Root), "missing"));
  ASK_LIST(class_copyPropertyList(Nil, &count), property_getName);
  ASK_LIST(class_copyPropertyList(CLASS(Root), &count), property_getName);
  ASK(property_getName(NULL));
  ASK(property_getAttributes(NULL));
}

static void askAboutBuiltIns(void) {
  ASK(class_getSuperclass(CLASS(Object)));
  ASK(class_getSuperclass(CLASS(Protocol)));
  ASK(class_getSuperclass(CLASS(NXConstantString)));
  ASK(class_getInstanceSize(CLASS(Object)));
  ASK(class_getInstanceSize(CLASS(NXConstantString)));
  ASK_LIST(class_copyIvarList(CLASS(Object), &count), ivar_getTypeEncoding);
  ASK_LIST(class_copyIvarList(CLASS(Protocol), &count), ivar_getName);
  ASK_LIST(class_copyIvarList(CLASS(NXConstantString), &count), ivar_getName);
  ASK_LIST(class_copyMethodList(CLASS(Object), &count), method_getTypeEncoding);
  ASK_LIST(class_copyMethodList(CLASS(Protocol), &count), method_getName);
  ASK_LIST(class_copyMethodList(CLASS(NXConstantString), &count), method_getTypeEncoding);
  ASK(METHOD(Protocol, retain));
  ASK(METHOD(Protocol, class));
  ASK(object_getClass(class_createInstance(makeClass(CLASS(Object)), 0)));
}

static BOOL addInt(Class cls, const char *name) { return class_addIvar(cls, name, 4, 2, "i"); }

static void askAboutMaking(void) {
  Class made;
  ASK(startClass(CLASS(Child)));
  ASK(objc_allocateClassPair(Nil, NULL, 0));
  ASK(objc_allocateClassPair(Nil, "", 0));
  ASK(objc_allocateClassPair(Nil, "Child", 0));
  ASK(objc_allocateClassPair(Nil, "NSObject", 0));
  ASK(objc_allocateClassPair(startClass(CLASS(Root)), "Below", 0));
  ASK((startClass(Nil), startClass(Nil)));
  ASK((startClass(Nil), CLASS(Made)));
  ASK((startClass(Nil), timesListed("Made")));
  ASK((makeClass(Nil), timesListed("Made")));
  ASK((makeClass(CLASS(Lazy)), CLASS(Made)));
  ASK(class_getSuperclass(startClass(CLASS(Child))));
  ASK(class_getSuperclass(object_getClass((id)makeClass(CLASS(Child)))));
  ASK(class_getInstanceSize(startClass(Nil)));
  ASK(class_getInstanceSize(makeClass(Nil)));
  ASK(class_getInstanceSize(startClass(CLASS(Child))));
  ASK(class_getVersion(object_getClass((id)makeClass(Nil))));
  ASK(sendInt(class_createInstance(makeClass(CLASS(Child)), 0), @selector(two)));
  ASK((objc_registerClassPair(Nil), 0));
  ASK((objc_disposeClassPair(Nil), 0));
  ASK((_objc_load_callback = sayLoaded, makeClass(CLASS(Root))));
  ASK((objc_disposeClassPair(makeClass(CLASS(Root))), CLASS(Made)));
  ASK((objc_disposeClassPair(makeClass(CLASS(Root))), startClass(CLASS(Root))));
  ASK((objc_disposeClassPair(startClass(CLASS(Root))), makeClass(CLASS(Root))));
  ASK((objc_disposeClassPair(CLASS(Lazy)), CLASS(Lazy)));
  QUESTION("the second of two classes with one name is registered") {
    Class second = startClass(CLASS(Parent));
    made = makeClass(CLASS(Root));
    objc_registerClassPair(second);
    SAY(CLASS(Made) == made);
  }
  QUESTION("a class is registered before its superclass") {
    made = startClass(CLASS(Parent));
    Class below = objc_allocateClassPair(made, "Below", 0);
    if (below) {
      objc_registerClassPair(below);
      objc_registerClassPair(made);
      SAY(sendInt(class_createInstance(below, 0), @selector(two)));
    }
  }
  QUESTION("a class's extra bytes") {
    made = objc_allocateClassPair(CLASS(Root), "Made", 16);
    objc_registerClassPair(made);
    SAY(((long *)object_getIndexedIvars((id)made))[1]);
  }

  ASK(addInt(Nil, "a"));
  ASK(addInt(startClass(CLASS(Root)), "a"));
  ASK(addInt(startClass(CLASS(Root)), ""));
  ASK(addInt(startClass(CLASS(Root)), NULL));
  ASK(addInt(startClass(CLASS(Child)), "number"));
  ASK(addInt(ready(makeClass(CLASS(Root))), "a"));
  ASK(addInt(makeClass(CLASS(Root)), "a"));
  ASK(class_addIvar(startClass(CLASS(Root)), "a", 0, 0, "i"));
  ASK(class_addIvar(startClass(CLASS(Root)), "a", 4, 2, NULL));
  ASK(class_addIvar(startClass(CLASS(Root)), "a", 4, 2, ""));
  ASK((made = startClass(CLASS(Root)), addInt(made, "a"), addInt(made, "a")));
  ASK((made = startClass(CLASS(Root)), addInt(made, ""), addInt(made, "")));
  ASK((made = startClass(CLASS(Root)), addInt(made, "a"), class_getInstanceSize(made)));
  ASK((made = startClass(CLASS(Root)), addInt(made, "a"), class_getInstanceVariable(made, "a")));
  ASK((made = startClass(CLASS(Root)), addInt(made, "a"), !class_copyIvarList(made, NULL)));
  ASK(class_getInstanceVariable(startClass(CLASS(Root)), "isa"));
  QUESTION("the offsets of a new root class's ivars") {
    made = startClass(Nil);
    class_addIvar(made, "isa", 8, 3, "#");
    class_addIvar(made, "letter", 1, 0, "c");
    class_addIvar(made, "wide", 16, 4, "D");
    objc_registerClassPair(made);
    SAY_LIST(class_copyIvarList(made, &count), ivar_getOffset);
    SAY(class_getInstanceSize(made));
  }
#if !LIBOBJC2
  ASK(addInt(object_getClass((id)startClass(CLASS(Root))), "a"));
  ASK((made = startClass(Nil), class_setIvarLayout(made, "\1"), class_getIvarLayout(made)));
#endif
}

void askAboutClasses(void) {
  askAboutFinding();
  askAboutLooking();
  askAboutBuiltIns();
  askAboutMaking();
}

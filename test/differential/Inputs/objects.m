// Questions about instances: making them, their ivars, accessors and locks.
#include "subjects.h"

#include <stddef.h>

id objc_getProperty(id, SEL, ptrdiff_t, BOOL);
void objc_setProperty(id, SEL, ptrdiff_t, id, BOOL, BOOL);
void objc_getPropertyStruct(void *, void *, ptrdiff_t, BOOL, BOOL);
void objc_setPropertyStruct(void *, void *, ptrdiff_t, BOOL, BOOL);
int objc_sync_enter(id);
int objc_sync_exit(id);
#if LIBOBJC2
id object_copy(id, size_t);
void objc_enumerationMutation(id);
#endif

#define OFFSET ivar_getOffset(IVAR(Parent, object))

static Parent *holding(id value) {
  Parent *parent = NEW(Parent);
  parent->object = value;
  parent->number = 42;
  return parent;
}

static long extraBytesOffset(id object) {
  return (char *)object_getIndexedIvars(object) - (char *)object;
}

static void askAboutInstances(void) {
  id one;
  ASK(object_getClass(nil));
  ASK(object_getClass(NEW(Child)));
  ASK(object_getClass(NEW(Lazy)));
  ASK(object_getClassName(nil));
  ASK(object_getClassName(NEW(Child)));
  ASK(object_getClassName((id)CLASS(Child)));
  ASK(object_setClass(nil, CLASS(Root)));
  ASK(object_setClass(NEW(Child), CLASS(Lazy)));
  ASK((one = NEW(Child), object_setClass(one, CLASS(Parent)), object_getClass(one)));
  ASK((one = NEW(Child), object_setClass(one, Nil), object_getClass(one)));
  ASK(!class_createInstance(Nil, 0));
  ASK(!class_createInstance(META(Child), 0));
  ASK(!class_createInstance(startClass(CLASS(Root)), 0));
  ASK(NEW(Child)->tail);
  ASK((free(NEW(Child)), 0));
  ASK(!object_dispose(NEW(Child)));
  ASK(!object_dispose(NEW(Loud)));
  ASK(!object_dispose(nil));
  ASK(!object_getIndexedIvars(nil));
  ASK(extraBytesOffset(class_createInstance(CLASS(Child), 8)));
  ASK(extraBytesOffset(class_createInstance(CLASS(Root), 1)));
  ASK(((char *)object_getIndexedIvars(class_createInstance(CLASS(Child), 99)))[98]);
  ASK(!object_copy(nil, 0));
  ASK(((Parent *)object_copy(holding(nil), 0))->number);
  QUESTION("a copy of an object and its extra bytes") {
    size_t size = LIBOBJC2 ? class_getInstanceSize(CLASS(Child)) + 3 : 3;
    Child *child = class_createInstance(CLASS(Child), 3);
    child->object = NEW(Loud);
    strcpy(object_getIndexedIvars(child), "ab");
    Child *copy = object_copy(child, size);
    SAY(object_getClass(copy));
    SAY(copy->object == child->object);
    SAY((char *)object_getIndexedIvars(copy));
  }
#if !LIBOBJC2
  ASK(!object_copy((id)CLASS(Child), 0));
  ASK((object_dispose((id)CLASS(Child)), [NEW(Child) two]));
#endif
}

static void askAboutIvars(void) {
  Parent *parent;
  void *value = &value;
  ASK(!object_getIvar(nil, IVAR(Parent, object)));
  ASK(!object_getIvar(NEW(Parent), NULL));
  ASK(object_getClass(object_getIvar(holding(NEW(Loud)), IVAR(Parent, object))));
  ASK((object_setIvar(nil, IVAR(Parent, object), nil), 0));
  ASK((object_setIvar(NEW(Parent), NULL, nil), 0));
  ASK((object_setIvar(holding(NEW(Loud)), IVAR(Parent, object), NEW(Loud)), 0));
  ASK(object_getInstanceVariable(NEW(Child), "number", NULL));
  ASK(object_getInstanceVariable(NEW(Child), NULL, NULL));
  ASK(object_getInstanceVariable(nil, "number", NULL));
  ASK((object_getInstanceVariable(NEW(Child), "missing", &value), value == &value));
  ASK((object_getInstanceVariable(nil, "number", &value), value == &value));
  ASK(object_setInstanceVariable(nil, "object", &value));
  ASK(object_setInstanceVariable(NEW(Child), "missing", &value));
  QUESTION("an ivar is read by name") {
    parent = holding(NEW(Loud));
    object_getInstanceVariable(parent, "object", &value);
    SAY(value == parent->object);
    SAY(value == &parent->object);
  }
  QUESTION("an ivar is set by name") {
    id loud = NEW(Loud);
    parent = NEW(Parent);
    SAY(object_setInstanceVariable(parent, "object", &loud));
    SAY(parent->object == loud);
    SAY(parent->object == (id)&loud);
  }
}

static void askAboutAccessors(void) {
  id loud;
  ASK(!objc_getProperty(nil, NULL, 8, YES));
  ASK(!objc_getProperty(holding(nil), NULL, OFFSET, YES));
  ASK(!objc_getProperty(holding(NEW(Loud)), NULL, OFFSET, NO));
  ASK(!objc_getProperty(holding(NEW(Loud)), NULL, OFFSET, YES));
  ASK((objc_setProperty(nil, NULL, 8, NEW(Loud), NO, NO), 0));
  ASK((objc_setProperty(holding(NEW(Loud)), NULL, OFFSET, nil, NO, NO), 0));
  ASK((objc_setProperty(holding(NEW(Loud)), NULL, OFFSET, NEW(Loud), YES, NO), 0));
  ASK((objc_setProperty(holding(nil), NULL, OFFSET, NEW(Loud), NO, 1), 0));
  ASK((objc_setProperty(holding(nil), NULL, OFFSET, NEW(Loud), YES, 2), 0));
  ASK((objc_setProperty(holding(nil), NULL, OFFSET, NEW(Loud), NO, 3), 0));
  ASK((loud = NEW(Loud), objc_setProperty(holding(loud), NULL, OFFSET, loud, NO, NO), 0));
  ASK((loud = NEW(Loud), objc_setProperty(holding(loud), NULL, OFFSET, loud, NO, 1), 0));
  QUESTION("a structure is set and got") {
    Point first = {1, 2, 3}, second, third;
    objc_setPropertyStruct(&second, &first, sizeof first, YES, NO);
    objc_getPropertyStruct(&third, &second, sizeof first, YES, NO);
    SAY((int)third.z);
  }
}

static void askAboutLocks(void) {
  id one;
  ASK(objc_sync_enter(nil));
  ASK(objc_sync_exit(nil));
  ASK(objc_sync_enter(NEW(Loud)));
  ASK(objc_sync_enter((id)CLASS(Lazy)));
  ASK(objc_sync_exit(NEW(Root)));
  ASK((one = NEW(Root), objc_sync_enter(one), objc_sync_enter(one)));
  ASK((one = NEW(Root), objc_sync_enter(one), objc_sync_exit(one)));
  ASK((one = NEW(Root), objc_sync_enter(one), objc_sync_exit(one), objc_sync_exit(one)));
  ASK((one = NEW(Root), objc_sync_enter(one), object_getClass(one)));
  ASK((one = NEW(Root), objc_sync_enter(one), *(Class *)one == CLASS(Root)));
  ASK((objc_enumerationMutation(NEW(Root)), 0));
}

static void throwAndCatch(id object) {
  @try {
    @try {
      @throw object;
    } @catch (Child *child) {
      SAY("Child");
      @throw;
    } @finally {
      SAY("finally");
    }
  } @catch (Root *root) {
    SAY("Root");
  } @catch (id other) {
    SAY("id");
  }
}

void askAboutObjects(void) {
  askAboutInstances();
  askAboutIvars();
  askAboutAccessors();
  askAboutLocks();
  ASK((throwAndCatch(NEW(Child)), 0));
  ASK((throwAndCatch(NEW(Loud)), 0));
  ASK((throwAndCatch((id)CLASS(Child)), 0));
  ASK((throwAndCatch(nil), 0));
}

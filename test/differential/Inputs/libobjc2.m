// Questions about libobjc2's additions to reflection.
#include "subjects.h"

#include <objc/capabilities.h>
#include <objc/hooks.h>
#include <objc/slot.h>

Class alias_getClass(const char *);
void objc_send_initialize(id);
SEL method_getTypedSelector_np(Method);
struct objc_slot *objc_msg_lookup_sender(id *, SEL, id);
struct objc_slot *objc_slot_lookup_super(struct objc_super *, SEL);

#define TYPED(types) sel_registerTypedName_np("fresh", types)
#define SEVEN ((IMP)returnSeven)
#define SMALL(bits) ((id)(uintptr_t)(bits))

static void saySlot(struct objc_slot *slot) {
  if (!slot)
    return;
  SAY(slot->owner);
  SAY(slot->types);
  SAY(slot->selector);
  SAY(slot->version);
}

static id redirectToChild(id receiver, SEL sel) {
  SAY("proxy");
  return object_getClass(receiver) == CLASS(Child) ? nil : NEW(Child);
}

static IMP mismatchToSeven(Class cls, SEL sel, struct objc_slot2 *found) {
  SAY(sel_getType_np(sel));
  return SEVEN;
}

static void askAboutSelectors(void) {
  const char *types[2];
  SEL selectors[4];
  ASK(sel_getType_np(NULL));
  ASK(sel_getType_np(NAMED(two)));
  ASK(sel_getType_np(@selector(two)));
  ASK(sel_getType_np(method_getName(METHOD(Parent, two))));
  ASK(sel_getType_np(method_getTypedSelector_np(METHOD(Parent, two))));
  ASK(sel_getType_np(TYPED("")));
  ASK(method_getTypedSelector_np(NULL));
  ASK(sel_registerTypedName_np(NULL, "v@:"));
  ASK(TYPED(NULL) == NAMED(fresh));
  ASK(TYPED("v@:") == TYPED("Vv16@0:8"));
  ASK(TYPED("*@:") == TYPED("^c@:"));
  ASK(TYPED("v@:") == TYPED("i@:"));
  ASK(sel_isEqual(TYPED("v@:"), TYPED("i@:")));
  ASK(sel_isEqual(TYPED("v@:"), NAMED(fresh)));
  ASK(sel_copyTypes_np(NULL, NULL, 0));
  ASK(sel_copyTypes_np("never", NULL, 0));
  ASK(sel_copyTypes_np("shadowed", NULL, 0));
  ASK((TYPED("v@:"), TYPED("i@:"), sel_copyTypes_np("fresh", types, 1)));
  ASK((TYPED("v@:"), TYPED("i@:"), sel_copyTypes_np("fresh", types, 2), types[0]));
  ASK((TYPED("v@:"), TYPED("i@:"), sel_copyTypedSelectors_np("fresh", selectors, 4)));
  ASK(sendInt(NEW(Child), sel_registerTypedName_np("two", "l@:")));
  QUESTION("a message whose types are not its method's") {
    _objc_selector_type_mismatch2 = mismatchToSeven;
    SAY(sendInt(NEW(Child), sel_registerTypedName_np("two", "l@:")));
  }
}

static void askAboutSlots(void) {
  id child = nil;
  uint64_t version = 0;
  ASK((saySlot(objc_msg_lookup_sender(&child, NAMED(two), nil)), 0));
  ASK((child = NEW(Child), saySlot(objc_msg_lookup_sender(&child, NAMED(two), nil)), 0));
  ASK((saySlot(objc_get_slot(ready(CLASS(Child)), NAMED(two))), 0));
  ASK(!objc_get_slot(ready(CLASS(Child)), NAMED(missing)));
  ASK(!objc_get_slot2(ready(CLASS(Resolver)), NAMED(addOne), NULL));
  ASK((Method)objc_get_slot2(ready(CLASS(Child)), NAMED(two), &version));
  ASK((objc_get_slot2(ready(CLASS(Child)), NAMED(two), &version), version != 0));
  ASK((version = 5, objc_slot_lookup_version(&child, NAMED(two), &version), version));
  QUESTION("the slot of a message to super") {
    struct objc_super target = {NEW(Child), ready(CLASS(Parent))};
    saySlot(objc_slot_lookup_super(&target, NAMED(one)));
  }
  QUESTION("the slots of two selectors with one IMP") {
    class_addMethod(CLASS(Child), NAMED(first), SEVEN, "i@:");
    class_addMethod(CLASS(Child), NAMED(second), SEVEN, "I@:");
    child = NEW(Child);
    saySlot(objc_msg_lookup_sender(&child, NAMED(first), nil));
    saySlot(objc_msg_lookup_sender(&child, NAMED(second), nil));
  }
  QUESTION("the proxy hook replaces a receiver") {
    id receiver = NEW(Root);
    objc_proxy_lookup = redirectToChild;
    SAY([(Child *)receiver two]);
    objc_msg_lookup_sender(&receiver, NAMED(two), nil);
    SAY(object_getClass(receiver));
  }
}

static void askAboutNamesAndTags(void) {
  unsigned count;
  ASK((objc_copyClassList(&count), count == objc_getClassList(NULL, 0)));
  ASK(class_registerAlias_np(Nil, "Nick"));
  ASK(class_registerAlias_np(CLASS(Child), NULL));
  ASK(class_registerAlias_np(CLASS(Child), "Child"));
  ASK(class_registerAlias_np(CLASS(Child), "Parent"));
#define ALIASED class_registerAlias_np(CLASS(Child), "Nick")
  ASK((ALIASED, ALIASED));
  ASK((ALIASED, class_registerAlias_np(CLASS(Root), "Nick")));
  ASK((ALIASED, CLASS(Nick)));
  ASK((ALIASED, alias_getClass("Nick")));
  ASK((ALIASED, objc_lookUpClass("Nick")));
  ASK((ALIASED, objc_registerClassPair(objc_allocateClassPair(Nil, "Nick", 0)), CLASS(Nick)));
  ASK(alias_getClass("Child"));
  ASK(alias_getClass(NULL));
  ASK(class_setSuperclass(Nil, CLASS(Root)));
  ASK(class_setSuperclass(CLASS(Loud), CLASS(Lazy)));
  ASK(class_setSuperclass(ready(CLASS(Loud)), CLASS(Lazy)));
  ASK(class_setSuperclass(CLASS(Loud), Nil));
  ASK((class_setSuperclass(CLASS(Loud), Nil), class_getSuperclass(CLASS(Loud))));
  ASK((class_setSuperclass(CLASS(Loud), CLASS(Lazy)), class_getSuperclass(META(Loud))));
  ASK((objc_send_initialize(NEW(Lazy)), objc_send_initialize((id)CLASS(Lazy)), 0));
  ASK(objc_registerSmallObjectClass_np(CLASS(Child), 8));
#define TAGGED(tag) objc_registerSmallObjectClass_np(CLASS(Child), tag)
  ASK((TAGGED(3), objc_registerSmallObjectClass_np(CLASS(Root), 3)));
  ASK((TAGGED(3), object_getClass(SMALL(0x10b))));
  ASK((TAGGED(3), [SMALL(3) two]));
  ASK((TAGGED(3), object_setClass(SMALL(3), CLASS(Root))));
  ASK((TAGGED(1), (uintptr_t)NEW(Child) < 8));
  ASK((TAGGED(1), object_getClass(NEW(Child))));
  ASK((TAGGED(4), (uintptr_t)NEW(Child) < 8));
  ASK(object_getClass(SMALL(5)));
  QUESTION("the capabilities") {
    for (int capability = 0; capability < 34; capability++)
      SAY(objc_test_capability(capability));
  }
}

static void askAboutOwnMethods(void) {
  id one;
#define SPECIAL (one = NEW(Child), object_addMethod_np(one, NAMED(two), SEVEN, "i16@0:8"))
  ASK(SPECIAL);
  ASK((SPECIAL, [one two] + [NEW(Child) two]));
  ASK((SPECIAL, object_getClass(one)));
  ASK((SPECIAL, object_addMethod_np(one, NAMED(two), SEVEN, "i16@0:8")));
  ASK((SPECIAL, object_replaceMethod_np(one, NAMED(two), SEVEN, "i16@0:8") == SEVEN));
  ASK((SPECIAL, class_getSuperclass(*(Class *)one)));
  ASK((SPECIAL, [object_clone_np(one) two]));
  ASK((SPECIAL, object_getPrototype_np(object_clone_np(one)) == one));
  ASK(!object_getPrototype_np(NEW(Child)));
}

void askAboutExtensions(void) {
  askAboutSelectors();
  askAboutSlots();
  askAboutNamesAndTags();
  askAboutOwnMethods();
}

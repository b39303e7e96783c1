// Questions about selectors, and about finding, changing and missing methods.
#include "subjects.h"

#if LIBOBJC2
#include <objc/hooks.h>
#endif

#define SEVEN ((IMP)returnSeven)
#define MOVE METHOD(Parent, move:by:name:)
#define NOTIFY METHOD(Parent, notify:into:)

static IMP forwardToSeven(id receiver, SEL sel) {
  SAY(receiver ? "hook" : "hook for nil");
  return SEVEN;
}

static IMP declineToForward(id receiver, SEL sel) { return NULL; }

static int saySecondSelector(id self, SEL sel, SEL missing) {
  SAY(sel);
  SAY(missing);
  return 0;
}

static Method addedWith(const char *types) {
  class_addMethod(CLASS(Child), NAMED(added), SEVEN, types);
  return METHOD(Child, added);
}

// A negative index asks for the result's type. The last byte shows how far the call wrote.
static const char *typeInBuffer(Method method, int index, size_t size) {
  static char buffer[] = "xxxxxxxxx";
  index < 0 ? method_getReturnType(method, buffer, size)
            : method_getArgumentType(method, index, buffer, size);
  SAY(size && buffer[size - 1]);
  return buffer;
}

static void askAboutSelectors(void) {
  ASK(sel_getName(NULL));
  ASK(sel_registerName(NULL));
  ASK(sel_getUid(NULL));
  ASK(sel_registerName(""));
  ASK(sel_getUid("any text: at all"));
  ASK(NAMED(fresh) == sel_getUid("fresh"));
  ASK(NAMED(two) == @selector(two));
  ASK(sel_isEqual(NAMED(two), @selector(two)));
  ASK(sel_isEqual(NAMED(two), method_getName(METHOD(Parent, two))));
  ASK(sel_isEqual(NAMED(two), NAMED(one)));
  ASK(sel_isEqual(NAMED(two), NULL));
  ASK(sel_isEqual(NULL, NULL));
  ASK(sel_getName(NAMED(two)) == sel_getName(@selector(two)));
}

static void askAboutFinding(void) {
  ASK(METHOD(Child, one));
  ASK(METHOD(Child, three));
  ASK(METHOD(Child, one) == METHOD(Root, one));
  ASK(METHOD(Lazy, late));
  ASK(METHOD(Lazy, one));
  ASK(class_getInstanceMethod(Nil, NAMED(one)));
  ASK(class_getInstanceMethod(CLASS(Child), NULL));
  ASK(class_getInstanceMethod(META(Child), NAMED(three)));
  ASK(class_getClassMethod(Nil, NAMED(three)));
  ASK(class_getClassMethod(CLASS(Child), NULL));
  ASK(class_getClassMethod(CLASS(Child), NAMED(three)));
  ASK(class_getClassMethod(CLASS(Child), NAMED(two)));
  ASK(class_getClassMethod(CLASS(Child), NAMED(one)));
  ASK(class_getClassMethod(CLASS(Lazy), NAMED(missing)));
  ASK(class_getClassMethod(CLASS(Root), NAMED(isEqual:)));
  ASK(class_getClassMethod(META(Child), NAMED(three)));
  ASK(class_getClassMethod(CLASS(Root), NAMED(one)) == METHOD(Root, one));
  ASK(class_respondsToSelector(Nil, NAMED(one)));
  ASK(class_respondsToSelector(CLASS(Child), NULL));
  ASK(class_respondsToSelector(CLASS(Child), NAMED(one)));
  ASK(class_respondsToSelector(CLASS(Lazy), NAMED(late)));
  ASK(class_respondsToSelector(META(Lazy), NAMED(missing)));
  ASK(class_respondsToSelector(ready(CLASS(Child)), NAMED(one)));
  ASK(class_respondsToSelector(ready(CLASS(Child)), NAMED(three)));
  ASK((ready(CLASS(Child)), class_respondsToSelector(META(Child), NAMED(one))));
  ASK(!class_getMethodImplementation(Nil, NAMED(one)));
  ASK(!class_getMethodImplementation(CLASS(Child), NULL));
  ASK(!class_getMethodImplementation(ready(CLASS(Child)), NAMED(missing)));
  ASK(class_getMethodImplementation(CLASS(Lazy), NAMED(late)) == SEVEN);
  ASK_LIST(class_copyMethodList(Nil, &count), method_getName);
  ASK_LIST(class_copyMethodList(CLASS(Lazy), &count), method_getName);
  ASK_LIST(class_copyMethodList(CLASS(Parent), &count), method_getName);
  ASK_LIST(class_copyMethodList(CLASS(Child), &count), method_getName);
  ASK_LIST(class_copyMethodList(META(Parent), &count), method_getName);
  ASK_LIST(class_copyMethodList(META(Root), &count), method_getName);
  ASK(class_copyMethodList(CLASS(Root), NULL)[1]);
  ASK(sendInt(NEW(Child), NAMED(shadowed)));
  ASK(sendInt((id)CLASS(Child), NAMED(one)));
  ASK(sendInt(nil, NAMED(one)));
  ASK(sendInt(NEW(Lazy), NAMED(late)));
  ASK(sendInt((id)makeClass(CLASS(Lazy)), NAMED(one)));
}

static void askAboutMisses(void) {
  Class cls;
#define READY (cls = ready(CLASS(Resolver)))
#define HOOKED (__objc_msg_forward2 = forwardToSeven, READY)
  ASK(class_getInstanceMethod(READY, NAMED(addOne)));
  ASK(class_getInstanceMethod(READY, NAMED(addQuietly)));
  ASK((class_getInstanceMethod(READY, NAMED(missing)), METHOD(Resolver, missing)));
  ASK(class_getClassMethod(READY, NAMED(addOne)));
  ASK(class_getClassMethod(READY, NAMED(missing)));
  ASK(class_getInstanceMethod(object_getClass((id)READY), NAMED(addOne)));
  ASK(class_respondsToSelector(READY, NAMED(addOne)));
  ASK(class_respondsToSelector(object_getClass((id)READY), NAMED(addOne)));
  ASK(class_getMethodImplementation(READY, NAMED(addOne)) == SEVEN);
  ASK(class_getMethodImplementation(object_getClass((id)READY), NAMED(addOne)) == SEVEN);
  ASK(class_getMethodImplementation(HOOKED, NAMED(missing)) == SEVEN);
  ASK(sendInt(NEW(Resolver), NAMED(addOne)));
  ASK(sendInt((id)CLASS(Resolver), NAMED(addOne)));
  ASK((class_respondsToSelector(READY, NAMED(addOne)), sendInt(NEW(Resolver), NAMED(addOne))));
  ASK((HOOKED, sendInt(NEW(Resolver), NAMED(addQuietly))));
  ASK((HOOKED, sendInt(NEW(Resolver), NAMED(missing)), sendInt(NEW(Resolver), NAMED(missing))));
  ASK((HOOKED, sendInt((id)cls, NAMED(missing))));
  ASK(sendInt(NEW(Child), NAMED(missing)));
  QUESTION("the IMP of a missing method, when the hook declines") {
    __objc_msg_forward2 = declineToForward;
    SAY(!class_getMethodImplementation(ready(CLASS(Child)), NAMED(missing)));
  }
  QUESTION("a miss in a message to super") {
    struct objc_super target = {NEW(Child), ready(CLASS(Parent))};
    __objc_msg_forward2 = forwardToSeven;
    SAY(objc_msg_lookup_super(&target, NAMED(more)) == SEVEN);
  }
  QUESTION("a miss in a class with -doesNotRecognize:") {
    // GCC's library crashes unless it knows this name.
    sel_registerName("forward::");
    class_addMethod(CLASS(Root), NAMED(doesNotRecognize:), (IMP)saySecondSelector, "i@::");
    SAY(sendInt(NEW(Child), NAMED(missing)));
  }
  QUESTION("a miss in a class with -forward::") {
    class_addMethod(CLASS(Root), sel_registerName("forward::"), (IMP)saySecondSelector, "i@::^v");
    SAY(sendInt(NEW(Child), NAMED(missing)));
  }
}

static void askAboutChanging(void) {
  ASK(class_addMethod(Nil, NAMED(added), SEVEN, "i@:"));
  ASK(class_addMethod(CLASS(Child), NULL, SEVEN, "i@:"));
  ASK(class_addMethod(CLASS(Child), NAMED(added), NULL, "i@:"));
  ASK(class_addMethod(CLASS(Child), NAMED(added), SEVEN, NULL));
  ASK(class_addMethod(CLASS(Child), NAMED(added), SEVEN, ""));
  ASK(class_addMethod(CLASS(Child), NAMED(more), SEVEN, "v@:"));
  ASK(class_addMethod(CLASS(Child), NAMED(two), SEVEN, "i@:"));
  ASK(class_addMethod(CLASS(Lazy), NAMED(late), SEVEN, "i@:"));
  ASK(class_addMethod(META(Root), NAMED(one), SEVEN, "i@:"));
  ASK(class_addMethod(startClass(CLASS(Root)), NAMED(one), SEVEN, "i@:"));
  ASK(!class_replaceMethod(Nil, NAMED(two), SEVEN, "i@:"));
  ASK(!class_replaceMethod(CLASS(Parent), NULL, SEVEN, "i@:"));
  ASK(!class_replaceMethod(CLASS(Parent), NAMED(two), SEVEN, NULL));
  ASK(!class_replaceMethod(CLASS(Parent), NAMED(two), SEVEN, ""));
  ASK((class_replaceMethod(CLASS(Parent), NAMED(two), NULL, "i@:"), [NEW(Parent) two]));
  ASK((class_replaceMethod(CLASS(Child), NAMED(added), NULL, "i@:"), METHOD(Child, added)));
  ASK((class_replaceMethod(CLASS(Child), NAMED(added), SEVEN, NULL), METHOD(Child, added)));
  ASK((class_replaceMethod(CLASS(Child), NAMED(added), SEVEN, ""), METHOD(Child, added)));
  QUESTION("replacing an inherited method") {
    SAY(!class_replaceMethod(CLASS(Child), NAMED(two), SEVEN, "i16@0:8"));
    SAY([NEW(Child) two]);
    SAY([NEW(Parent) two]);
  }
  QUESTION("replacing a method keeps its types") {
    class_replaceMethod(CLASS(Parent), NAMED(two), SEVEN, "i@:");
    SAY(method_getTypeEncoding(METHOD(Parent, two)));
  }
  QUESTION("adding a method above a class in use") {
    ready(CLASS(Child));
    class_addMethod(CLASS(Parent), NAMED(one), SEVEN, "i16@0:8");
    SAY([NEW(Child) one]);
  }
  QUESTION("changing a method above a class in use") {
    ready(CLASS(Child));
    method_setImplementation(METHOD(Parent, two), SEVEN);
    SAY([NEW(Parent) two]);
    SAY([NEW(Child) two]);
  }
  QUESTION("exchanging two methods") {
    method_exchangeImplementations(METHOD(Parent, two), METHOD(Child, more));
    SAY([NEW(Parent) two]);
    SAY(sendInt(NEW(Child), NAMED(more)));
  }
  ASK(!method_setImplementation(NULL, SEVEN));
  ASK((method_setImplementation(METHOD(Parent, two), NULL), [NEW(Parent) two]));
  ASK((method_exchangeImplementations(METHOD(Parent, two), NULL), [NEW(Parent) two]));
  ASK((method_exchangeImplementations(METHOD(Root, one), METHOD(Root, one)), [NEW(Root) one]));
}

static void askAboutSignatures(void) {
  ASK(method_getName(NULL));
  ASK(!method_getImplementation(NULL));
  ASK(method_getTypeEncoding(NULL));
  ASK(method_getTypeEncoding(MOVE));
  ASK(method_getTypeEncoding(NOTIFY));
  ASK(method_getTypeEncoding(addedWith("i@:")));
  ASK(method_getNumberOfArguments(NULL));
  ASK(method_getNumberOfArguments(MOVE));
  ASK(method_getNumberOfArguments(addedWith("v")));
  ASK(method_getNumberOfArguments(addedWith("v@:[2i](u=ic)^^v")));
  ASK(method_copyReturnType(NULL));
  ASK(method_copyReturnType(MOVE));
  ASK(method_copyReturnType(NOTIFY));
  ASK(method_copyReturnType(addedWith("i@:")));
  ASK(method_copyArgumentType(NULL, 0));
  ASK(method_copyArgumentType(MOVE, 0));
  ASK(method_copyArgumentType(MOVE, 1));
  ASK(method_copyArgumentType(MOVE, 2));
  ASK(method_copyArgumentType(MOVE, 3));
  ASK(method_copyArgumentType(MOVE, 4));
  ASK(method_copyArgumentType(MOVE, 5));
  ASK(method_copyArgumentType(NOTIFY, 2));
  ASK(method_copyArgumentType(NOTIFY, 3));
  ASK(typeInBuffer(NULL, -1, 4));
  ASK(typeInBuffer(NULL, 0, 4));
  ASK(typeInBuffer(MOVE, -1, 0));
  ASK(typeInBuffer(MOVE, -1, 3));
  ASK(typeInBuffer(NOTIFY, -1, 8));
  ASK(typeInBuffer(MOVE, 2, 3));
  ASK(typeInBuffer(MOVE, 3, 8));
  ASK(typeInBuffer(MOVE, 9, 8));
}

void askAboutMethods(void) {
  askAboutSelectors();
  askAboutFinding();
  askAboutMisses();
  askAboutChanging();
  askAboutSignatures();
}

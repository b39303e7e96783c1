// The runtime's functions accept null wherever objc4's do, and give their dialect's answers.
// RUN: %build && %run %t | %check

#include "test.h"

// Prints the expression only if it is not zero.
#define ZERO(expression) (void)((expression) && puts(#expression))

int main(void) {
  Class cls = [TestRoot class];
  id object = [cls new];
  SEL init = @selector(init);
  unsigned count = 1;

  printf("%s %s %s\n", class_getName(Nil), object_getClassName(nil) ?: "NULL",
         protocol_getName(nil) ?: "NULL");
  // APPLE: nil nil nil
  // GNUSTEP: nil NULL NULL
  // GCC: nil Nil nil
  show("selector", sel_getName(NULL)); // CHECK: selector: <null selector>

  ZERO(object_getClass(nil));
  ZERO(object_setClass(nil, cls));
  ZERO(object_isClass(nil));
  ZERO(object_copy(nil, 0));
  ZERO(object_dispose(nil));
  ZERO(object_getIvar(nil, NULL));
  ZERO(object_getIvar(object, NULL));
  ZERO(object_getInstanceVariable(nil, "isa", NULL));
  ZERO(object_setInstanceVariable(object, NULL, NULL));
  ZERO(objc_constructInstance(Nil, &count));
  ZERO(objc_destructInstance(nil));
  object_setIvar(nil, NULL, object);

  ZERO(objc_getClass(NULL));
  ZERO(objc_lookUpClass(NULL));
  ZERO(class_createInstance(Nil, 0));
  ZERO(class_isMetaClass(Nil));
  ZERO(class_getSuperclass(Nil));
  ZERO(class_getVersion(Nil));
  ZERO(class_getInstanceSize(Nil));
  ZERO(class_getInstanceVariable(cls, NULL));
  ZERO(class_getClassVariable(Nil, "isa"));
  ZERO(class_getInstanceMethod(Nil, init));
  ZERO(class_getClassMethod(cls, NULL));
  ZERO(class_getMethodImplementation(Nil, init));
  ZERO(class_getMethodImplementation(cls, NULL));
  ZERO(class_respondsToSelector(Nil, init));
  ZERO(class_respondsToSelector(cls, NULL));
  ZERO(class_conformsToProtocol(cls, nil));
  ZERO(class_getProperty(cls, NULL));
  ZERO(class_getIvarLayout(Nil));
  ZERO(class_getImageName(Nil));
  ZERO(class_addMethod(Nil, init, (IMP)returnOne, ""));
  ZERO(class_replaceMethod(Nil, init, (IMP)returnOne, ""));
  ZERO(class_addIvar(Nil, "name", 1, 0, "c"));
  ZERO(class_addProperty(Nil, "name", NULL, 0));
  class_setVersion(Nil, 1);

  ZERO((count = 1, class_copyIvarList(Nil, &count) || count));
  ZERO((count = 1, class_copyMethodList(Nil, &count) || count));
  ZERO((count = 1, class_copyProtocolList(Nil, &count) || count));
  ZERO((count = 1, class_copyPropertyList(Nil, &count) || count));
  ZERO((count = 1, property_copyAttributeList(NULL, &count) || count));
  ZERO((count = 1, protocol_copyProtocolList(nil, &count) || count));
  ZERO((count = 1, protocol_copyMethodDescriptionList(nil, YES, YES, &count) || count));
  free(class_copyMethodList(cls, NULL));

  ZERO(method_getName(NULL));
  ZERO(method_getImplementation(NULL));
  ZERO(method_getTypeEncoding(NULL));
  ZERO(method_getNumberOfArguments(NULL));
  ZERO(method_copyReturnType(NULL));
  ZERO(method_setImplementation(NULL, (IMP)returnOne));
  method_exchangeImplementations(NULL, class_getInstanceMethod(cls, init));
  ZERO(ivar_getName(NULL));
  ZERO(ivar_getOffset(NULL));
  ZERO(property_copyAttributeValue(NULL, "T"));
  ZERO(protocol_conformsToProtocol(nil, nil));
  ZERO(protocol_getMethodDescription(nil, init, YES, YES).name);
  ZERO(sel_registerName(NULL));
  ZERO(sel_isEqual(init, NULL));

  ZERO(objc_retain(nil));
  ZERO(objc_autorelease(nil));
  ZERO(objc_retainBlock(nil));
  ZERO(objc_sync_enter(nil) || objc_sync_exit(nil));
  ZERO(objc_getAssociatedObject(nil, &count));
  objc_release(nil);
  objc_setAssociatedObject(nil, &count, nil, OBJC_ASSOCIATION_RETAIN);
  objc_removeAssociatedObjects(nil);

  show("still works", [object init] == object); // CHECK: still works: 1
}

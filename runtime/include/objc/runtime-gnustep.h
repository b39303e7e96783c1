/* GNUstep's additions to <objc/runtime.h>, which includes this file. They work under every ABI. */
#ifndef HERALD_RUNTIME_GNUSTEP_H
#define HERALD_RUNTIME_GNUSTEP_H

#include <objc/runtime.h>
#include <objc/slot.h>

OBJC_HEADER_BEGIN

#ifndef __GNUSTEP_RUNTIME__
#define __GNUSTEP_RUNTIME__
#endif

struct objc_super;

/* ---- Looking a method up, to call it oneself ---- */

/* The code to call for a message, after +initialize, resolving and the forwarding hooks. A nil
 * receiver gives a function that returns zero. */
OBJC_EXPORT IMP objc_msg_lookup(id receiver, SEL sel);

/* The same, searching from target->super_class. */
OBJC_EXPORT IMP objc_msg_lookup_super(struct objc_super *target, SEL sel);

/* Like objc_msg_lookup, but objc_proxy_lookup may replace *receiver. */
OBJC_EXPORT IMP objc_msg_lookup2(id *receiver, SEL sel);

/* ---- Typed selectors ---- */

/* The selector for a name that also carries these types, or the untyped one if types is null. A
 * null name gives null. */
OBJC_EXPORT SEL sel_registerTypedName_np(const char *name, const char *types);

/* The types that a selector carries. Null for an untyped selector, and for null. */
OBJC_EXPORT const char *sel_getType_np(SEL sel);

/* Stores up to capacity of the distinct type strings registered for a name, and returns how many
 * there are. Nothing needs freeing. buffer may be null if capacity is 0. */
OBJC_EXPORT unsigned int sel_copyTypes_np(const char *name, const char **buffer,
                                          unsigned int capacity);

/* The same, storing typed selectors. */
OBJC_EXPORT unsigned int sel_copyTypedSelectors_np(const char *name, SEL *buffer,
                                                   unsigned int capacity);

/* The method's selector, carrying the method's types. Null gives null. */
OBJC_EXPORT SEL method_getTypedSelector_np(Method method);

/* ---- Classes ---- */

/* Gives a class a second name for objc_getClass, until it is disposed of. NO if another class has
 * that name, or an argument is null. */
OBJC_EXPORT BOOL class_registerAlias_np(Class cls, const char *alias);

/* The class registered under an alias. Nil if there is none, and for null. */
OBJC_EXPORT Class alias_getClass(const char *alias);

/* Runs +initialize for the object's class, or for the object if it is a class, unless it has run.
 */
OBJC_EXPORT void objc_send_initialize(id object);

/* A small object is a pointer with a tag in these bits, and its payload above them. */
#define OBJC_SMALL_OBJECT_MASK 7
#define OBJC_SMALL_OBJECT_SHIFT 3

/* Makes cls the class of the small objects with a tag from 1 to 7. NO if the tag is taken. */
OBJC_EXPORT BOOL objc_registerSmallObjectClass_np(Class cls, uintptr_t tag);

/* Makes the block classes inherit from root. NO if that has been done already. */
OBJC_EXPORT BOOL objc_create_block_classes_as_subclasses_of(Class root);

/* ---- Methods for one object ---- */

/* class_addMethod and class_replaceMethod for this object alone. They give it a hidden subclass,
 * which object_getClass skips and which is freed with the object. */
OBJC_EXPORT BOOL object_addMethod_np(id object, SEL sel, IMP imp, const char *types);
OBJC_EXPORT IMP object_replaceMethod_np(id object, SEL sel, IMP imp, const char *types);

/* A new object with zeroed ivars that inherits this one's own methods and its associations. The
 * caller owns it, and it retains its prototype. A small object is returned as it is. */
OBJC_EXPORT id object_clone_np(id object);

/* The object that this one was cloned from, or nil. */
OBJC_EXPORT id object_getPrototype_np(id object);

/* ---- Types ---- */

/* The method types that suit imp_implementationWithBlock(block); the caller frees them. Null if the
 * block has no signature or its first argument is not an object. */
OBJC_EXPORT char *block_copyIMPTypeEncoding_np(id block);

/* The types of a protocol's method, with class names and block signatures where the compiler
 * recorded them. Null if there is no such method, and for nil. */
OBJC_EXPORT const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel,
                                                        BOOL isRequired, BOOL isInstance);

/* ---- Exceptions ---- */

/* Chooses what a C++ catch clause under GNUstep's ABI matches: an object's dynamic class (non-zero,
 * the default), or the type that it was thrown as. Returns the previous choice. */
OBJC_EXPORT int objc_set_apple_compatible_objcxx_exceptions(int enabled);

OBJC_HEADER_END

#endif

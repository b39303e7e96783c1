/* The GNU runtimes' hooks: variables that a Foundation sets, before other threads need them.
 *
 * No hook is called with a runtime lock held. */
#ifndef HERALD_HOOKS_H
#define HERALD_HOOKS_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

struct objc_category;
struct objc_slot;
struct objc_slot2;

/* Supplies a class that objc_getClass did not find, or returns Nil. */
OBJC_EXPORT Class (*_objc_lookup_class)(const char *name);

/* Told of each class as it is loaded or registered, with a null category, and of each category. */
OBJC_EXPORT void (*_objc_load_callback)(Class cls, struct objc_category *category);

/* Asked first when an object of GNUstep's dialect has no method for a message. Returns the object
 * to look the message up in again, or nil to go on to __objc_msg_forward2. */
OBJC_EXPORT id (*objc_proxy_lookup)(id receiver, SEL sel);

/* Returns the code to run for a message with no method. It is asked on every such send. */
OBJC_EXPORT IMP (*__objc_msg_forward2)(id receiver, SEL sel);

/* The same for a Foundation of Apple's ABI. The function is asked after the forwarding target, if
 * no forward handler is set and the receiver has -forwardInvocation:. If it returns null,
 * -doesNotRecognizeSelector: is sent. */
OBJC_EXPORT void objc_setForwardLookup_np(IMP (*lookUp)(id receiver, SEL sel));

/* Older forms of __objc_msg_forward2, GNUstep's and GCC's, for programs that do not set that. */
OBJC_EXPORT struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL sel);
OBJC_EXPORT IMP (*__objc_msg_forward)(SEL sel);

/* Choose the code to run when a typed selector finds a method with other types. The second is the
 * older form. */
OBJC_EXPORT IMP (*_objc_selector_type_mismatch2)(Class cls, SEL sel, struct objc_slot2 *found);
OBJC_EXPORT struct objc_slot *(*_objc_selector_type_mismatch)(Class cls, SEL sel,
                                                              struct objc_slot *found);

/* Called for an exception that nothing catches. objc_setUncaughtExceptionHandler sets it too. */
OBJC_EXPORT void (*_objc_unexpected_exception)(id exception);

/* Given the unwinder's class code for another language's exception, returns a class whose
 * +exceptionWithForeignException: wraps it for @catch, or Nil. */
OBJC_EXPORT Class (*_objc_class_for_boxing_foreign_exception)(int64_t exceptionClass);

/* Asked before a weak load retains an object of GNUstep's dialect that keeps its own count.
 * Returns the object, or nil if it is deallocating. */
OBJC_EXPORT id (*_objc_weak_load)(id object);

/* Runs before a traced method, with isReturn 0. It returns the code to run instead; or 0 to run the
 * method; or 1 to run the method and be called again, with isReturn 1 and a word-sized result. */
typedef IMP (*objc_tracing_hook)(id receiver, SEL sel, IMP method, int isReturn, void *result);

/* Traces the messages with this selector. Returns 0, or ENOTSUP unless objc_test_capability reports
 * OBJC_CAP_TRACING. */
OBJC_EXPORT int objc_registerTracingHook(SEL sel, objc_tracing_hook hook);

OBJC_HEADER_END

#endif

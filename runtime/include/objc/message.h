/* The messengers: the functions that find a method and jump to it.
 *
 * A messenger passes its arguments on untouched, so cast it to the method's real type first:
 *
 *     size_t n = ((size_t (*)(id, SEL))objc_msgSend)(array, sel_registerName("count"));
 *
 * An image linked with -lobjc has its own copy of the fast path, so the address of a messenger
 * can differ between images. */
#ifndef HERALD_MESSAGE_H
#define HERALD_MESSAGE_H

#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* Tells GNUstep's sources that objc_msgSend exists. */
#define __GNUSTEP_MSGSEND__

/* Declares a messenger: as written with OBJC_OLD_DISPATCH_PROTOTYPES, otherwise as void(void). */
#if OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_MESSENGER(result, name, parameters) OBJC_EXPORT result name parameters
#else
#define OBJC_MESSENGER(result, name, parameters) OBJC_EXPORT void name(void)
#endif

/* The target of a message to super: the receiver, and the class at which the search starts. */
#define OBJC_SUPER
struct objc_super {
#if OBJC_ABI_GCC && !defined(__clang__)
  union {
    id receiver;
    id self;
  };
#else
  __unsafe_unretained id receiver;
#endif
  __unsafe_unretained Class super_class;
};

/* Sends a message. A nil receiver gives zero in every register that can hold a result. */
OBJC_MESSENGER(id, objc_msgSend, (id self, SEL sel, ...));

/* Sends a message to target->receiver, searching from target->super_class. */
OBJC_MESSENGER(id, objc_msgSendSuper, (struct objc_super * target, SEL sel, ...));

/* The same two for a structure returned in memory, which a nil receiver leaves unwritten. x86_64
 * requires them; on aarch64 the plain forms serve as well. */
OBJC_MESSENGER(void, objc_msgSend_stret, (id self, SEL sel, ...));
OBJC_MESSENGER(void, objc_msgSendSuper_stret, (struct objc_super * target, SEL sel, ...));

/* objc_msgSend for a long double result. Only x86_64 requires it, to give zero for nil. */
OBJC_MESSENGER(long double, objc_msgSend_fpret, (id self, SEL sel, ...));

#ifdef __x86_64__
/* objc_msgSend for a complex long double result. */
OBJC_MESSENGER(_Complex long double, objc_msgSend_fp2ret, (id self, SEL sel, ...));
#endif

/* Run a given method, with its selector as _cmd. The receiver must not be nil. */
OBJC_MESSENGER(id, method_invoke, (id self, Method method, ...));
OBJC_MESSENGER(void, method_invoke_stret, (id self, Method method, ...));

/* The entry to forwarding, with no lookup first. Install one as a method's IMP to divert its
 * messages. Each has one address in the whole process. */
OBJC_MESSENGER(id, _objc_msgForward, (id self, SEL sel, ...));
OBJC_MESSENGER(void, _objc_msgForward_stret, (id self, SEL sel, ...));

OBJC_HEADER_END

#endif

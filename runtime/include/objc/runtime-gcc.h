/* GCC's additions to <objc/runtime.h>, which includes this file except in code written for a Mac.
 */
#ifndef HERALD_RUNTIME_GCC_H
#define HERALD_RUNTIME_GCC_H

#include <objc/encoding.h>
#include <objc/hooks.h>
#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* Under the other ABIs, programs have their own uses for these two names. */
#if OBJC_ABI_GCC
typedef objc_property_t Property;
#define _C_GCINVISIBLE '|'
#endif

/* The same as sel_registerTypedName_np and sel_getType_np. */
OBJC_EXPORT SEL sel_registerTypedName(const char *name, const char *types);
OBJC_EXPORT const char *sel_getTypeEncoding(SEL sel);

/* The typed selector for a name. Null if the name has no types or conflicting ones, or is null. */
OBJC_EXPORT SEL sel_getTypedSelector(const char *name);

/* Every selector registered for a name, typed or not, in a null-ended list that the caller frees.
 * Null if there is none. outCount may be null. */
OBJC_EXPORT SEL *sel_copyTypedSelectorList(const char *name, unsigned int *outCount);

/* Sets the function that supplies a class which objc_getClass did not find, or returns Nil. Returns
 * the previous one, or null. */
typedef Class (*objc_get_unknown_class_handler)(const char *name);
OBJC_EXPORT objc_get_unknown_class_handler
objc_setGetUnknownClassHandler(objc_get_unknown_class_handler handler);

/* Whether the object has a method for sel, after running +initialize. It never forwards. */
OBJC_EXPORT BOOL __objc_responds_to(id object, SEL sel);

/* The same as method_getImplementation. */
OBJC_EXPORT IMP method_get_imp(Method method);

/* Would hide an ivar from the garbage collector. There is none, so this does nothing. */
OBJC_EXPORT void class_ivar_set_gcinvisible(Class cls, const char *name, BOOL invisible);

/* malloc (twice), calloc, realloc and free, except that running out of memory is a fatal error. */
OBJC_EXPORT void *objc_malloc(size_t size);
OBJC_EXPORT void *objc_atomic_malloc(size_t size);
OBJC_EXPORT void *objc_calloc(size_t count, size_t size);
OBJC_EXPORT void *objc_realloc(void *memory, size_t size);
OBJC_EXPORT void objc_free(void *memory);

OBJC_HEADER_END

#endif

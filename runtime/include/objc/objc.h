/* The basic types of Objective-C: id, Class, SEL, IMP and BOOL. */
#ifndef HERALD_OBJC_H
#define HERALD_OBJC_H

#include <objc/objc-api.h>

/* The GNU runtimes' headers leave the other names of the C library to the program. */
#include <stddef.h>
#include <stdint.h>
#if !OBJC_ABI_GCC
#include <limits.h>
#include <sys/types.h>
#endif
#if !OBJC_GNU_CONVENTIONS
#include <stdbool.h>
#include <stdlib.h>
#endif

OBJC_HEADER_BEGIN

/* Ownership qualifiers are accepted, and ignored, without ARC. */
#if !__has_feature(objc_arc)
#ifndef __strong
#define __strong
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif
#ifndef __autoreleasing
#define __autoreleasing
#endif
#endif

typedef struct objc_class *Class;

/* The start of every object. The word may hold more than a class: use object_getClass. */
struct objc_object {
#if OBJC_ABI_GCC && !defined(__clang__)
  union {
    Class isa;
    Class class_pointer;
  };
#else
  Class isa;
#endif
};

typedef struct objc_object *id;

/* A method's name. Selectors from code for Apple's ABI and from sel_registerName compare with ==.
 * Under the GNU ABIs one name has many SELs, so compare them with sel_isEqual. */
#if OBJC_ABI_GCC && !defined(__clang__)
typedef const struct objc_selector *SEL;
#else
typedef struct objc_selector *SEL;
#endif

/* A method's code. Cast it to the method's real type, (id, SEL, arguments), before calling it. */
#if OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

/* One byte on both CPUs. It encodes as "c" under Apple's ABI and as "C" under the GNU ones. */
#if OBJC_GNU_CONVENTIONS && !OBJC_ABI_APPLE
typedef unsigned char BOOL;
#else
typedef signed char BOOL;
#endif
#define OBJC_BOOL_DEFINED
/* This is no macro, because older code tests it with #ifdef and newer code with #if. */
enum { OBJC_BOOL_IS_BOOL = 0 };
#define OBJC_BOOL_IS_CHAR 1

#ifndef YES
#if __has_feature(objc_bool)
#define YES __objc_yes
#else
#define YES ((BOOL)1)
#endif
#endif
#ifndef NO
#if __has_feature(objc_bool)
#define NO __objc_no
#else
#define NO ((BOOL)0)
#endif
#endif

/* GNU code relies on nil having the type id, as when it casts nil to a union. Code for a Mac, ARC
 * code and C++ pass nil for pointers of any type, so there it is a plain null pointer constant. */
#ifndef nil
#if defined(__cplusplus) && __cplusplus >= 201103L
#define nil nullptr
#elif OBJC_GNU_CONVENTIONS && !OBJC_ABI_APPLE && !__has_feature(objc_arc) && !defined(__cplusplus)
#define nil ((id)0)
#else
#define nil NULL
#endif
#endif
#ifndef Nil
#if defined(__cplusplus) && __cplusplus >= 201103L
#define Nil nullptr
#elif OBJC_GNU_CONVENTIONS && !OBJC_ABI_APPLE && !__has_feature(objc_arc) && !defined(__cplusplus)
#define Nil ((Class)0)
#else
#define Nil NULL
#endif
#endif

/* The version of GCC's interface that these headers provide. */
#if OBJC_ABI_GCC
#define __GNU_LIBOBJC__ 20110608
#endif

/* An allocation zone. There are none: every function ignores its zone argument. */
typedef struct _malloc_zone_t *objc_zone_t;

/* The selector's name, valid for ever. A null selector gives "<null selector>". */
OBJC_EXPORT const char *sel_getName(SEL sel);

/* The unique selector for a name, which is copied if it is new. A null name gives null. */
OBJC_EXPORT SEL sel_registerName(const char *name);

/* The same as sel_registerName. */
OBJC_EXPORT SEL sel_getUid(const char *name);

/* Whether sel is a registered selector. Null gives NO. */
OBJC_EXPORT BOOL sel_isMapped(SEL sel);

/* The name of the object's class; "nil" for nil. */
OBJC_EXPORT const char *object_getClassName(id object);

/* The extra bytes allocated after the object's ivars. Null for nil and for a tagged pointer. */
OBJC_EXPORT void *object_getIndexedIvars(id object);

/* Forerunners of (__bridge_transfer id), (__bridge id) and (__bridge void *). Each returns its
 * argument. */
typedef const void *objc_objectptr_t;
OBJC_EXPORT id objc_retainedObject(objc_objectptr_t pointer) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id objc_unretainedObject(objc_objectptr_t pointer);
OBJC_EXPORT objc_objectptr_t objc_unretainedPointer(id object);

OBJC_HEADER_END

/* GNUstep's sources expect the whole interface from this header. */
#if OBJC_ABI_GNUSTEP || defined(GNUSTEP)
#include <objc/runtime.h>
#endif

#endif

/* The entry points that compilers emit calls to, with the headers included here.
 *
 * Only the exception personalities and the image loaders are left out, as no source can call them.
 */
#ifndef HERALD_OBJC_ABI_H
#define HERALD_OBJC_ABI_H

#include <Block.h>
#include <objc/message.h>
#include <objc/objc-arc.h>
#include <objc/objc-exception.h>
#include <objc/objc-sync.h>
#include <objc/runtime.h>

OBJC_HEADER_BEGIN

/* ---- Metadata ---- */

/* The record in an image's objc_imageinfo section. The runtime needs neither field. */
typedef struct objc_image_info {
  uint32_t version;
  uint32_t flags;
} objc_image_info;

/* What the cache field of a compiled class points at until the class is first sent a message. */
struct objc_cache;
OBJC_EXPORT struct objc_cache _objc_empty_cache;

/* The class in a class reference. If it holds a stub's address plus 1, runs the stub's initializer
 * and stores the result back. */
OBJC_EXPORT Class objc_loadClassref(Class *reference);

/* ---- Sends ---- */

/* Like objc_msgSendSuper, but target->super_class is the current class: the search starts above. */
OBJC_MESSENGER(id, objc_msgSendSuper2, (struct objc_super * target, SEL sel, ...));
OBJC_MESSENGER(void, objc_msgSendSuper2_stret, (struct objc_super * target, SEL sel, ...));

/* The messengers of -fno-objc-legacy-dispatch. In place of the selector they take the address of a
 * {messenger, selector} pair. */
OBJC_EXPORT void objc_msgSend_fixup(void);
OBJC_EXPORT void objc_msgSendSuper2_fixup(void);
#ifdef __x86_64__
OBJC_EXPORT void objc_msgSend_stret_fixup(void);
OBJC_EXPORT void objc_msgSendSuper2_stret_fixup(void);
OBJC_EXPORT void objc_msgSend_fpret_fixup(void);
#endif

/* [cls alloc], [cls allocWithZone:NULL] and [[cls alloc] init], with no message unless the class
 * overrides the method. The caller owns the result. Nil gives nil. */
OBJC_EXPORT id objc_alloc(Class cls);
OBJC_EXPORT id objc_allocWithZone(Class cls);
OBJC_EXPORT id objc_alloc_init(Class cls);

/* ---- Synthesized accessors. offset is the ivar's, and sel is ignored. ---- */

/* Reads an object ivar. An atomic read returns it retained and autoreleased. */
OBJC_EXPORT id objc_getProperty(id self, SEL sel, ptrdiff_t offset, BOOL atomic);

/* Stores an object and releases the old one. copy is 0 to retain it, 2 to store a mutable copy,
 * and any other value to store a copy. */
OBJC_EXPORT void objc_setProperty(id self, SEL sel, ptrdiff_t offset, id value, BOOL atomic,
                                  signed char copy);

/* objc_setProperty with its flags fixed. The value and the offset change places. */
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL sel, id value, ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL sel, id value, ptrdiff_t offset);

/* Copy a structure to or from an ivar; if atomic, under the locks of both addresses. hasStrong is
 * ignored. The second is GNUstep's name. */
OBJC_EXPORT void objc_copyStruct(void *destination, const void *source, ptrdiff_t size, BOOL atomic,
                                 BOOL hasStrong);
OBJC_EXPORT void objc_copyPropertyStruct(void *destination, const void *source, ptrdiff_t size,
                                         BOOL atomic, BOOL hasStrong);

/* The same where the ivar is known to be the source, or the destination. */
OBJC_EXPORT void objc_getPropertyStruct(void *destination, const void *source, ptrdiff_t size,
                                        BOOL atomic, BOOL hasStrong);
OBJC_EXPORT void objc_setPropertyStruct(void *destination, const void *source, ptrdiff_t size,
                                        BOOL atomic, BOOL hasStrong);

/* Copies a C++ object to or from an ivar atomically, by calling copy under a lock. */
OBJC_EXPORT void objc_copyCppObjectAtomic(void *destination, const void *source,
                                          void (*copy)(void *destination, const void *source));

/* The same where the ivar is known to be the source, or the destination. */
OBJC_EXPORT void objc_getCppObjectAtomic(void *destination, const void *source,
                                         void (*copy)(void *destination, const void *source));
OBJC_EXPORT void objc_setCppObjectAtomic(void *destination, const void *source,
                                         void (*copy)(void *destination, const void *source));

OBJC_HEADER_END

#endif

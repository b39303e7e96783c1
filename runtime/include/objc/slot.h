/* GNUstep's slots: the result of a lookup in a form that the caller may keep.
 *
 * Slots belong to the runtime. To cache a method, copy its IMP together with the version from the
 * lookup, and use the copy while that version equals objc_method_cache_version. */
#ifndef HERALD_SLOT_H
#define HERALD_SLOT_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

struct objc_super;

struct objc_slot2 {
  IMP method;
};

/* The older form. Read it at once: the thread's next lookup may reuse it. */
struct objc_slot {
  Class owner;     /* Always Nil. */
  Class cachedFor; /* Always Nil. */
  const char *types;
  int version; /* 0 forbids caching. */
  IMP method;
  SEL selector;
};

/* Advances whenever a method is added or its code changes. It is never 0. */
#if defined(__clang__) && !defined(__cplusplus)
OBJC_EXPORT _Atomic(uint64_t) objc_method_cache_version;
#else
OBJC_EXPORT uint64_t objc_method_cache_version;
#endif

/* The method that instances of cls run for sel, or null; it never forwards. The result is also a
 * Method. Stores the version in *outVersion if that is not null. */
OBJC_EXPORT struct objc_slot2 *objc_get_slot2(Class cls, SEL sel, uint64_t *outVersion);

/* objc_msg_lookup2 as a slot. The version is 0 if the result must not be cached. */
OBJC_EXPORT struct objc_slot2 *objc_slot_lookup_version(id *receiver, SEL sel,
                                                        uint64_t *outVersion);

/* objc_msg_lookup_super as a slot. */
OBJC_EXPORT struct objc_slot2 *objc_slot_lookup_super2(struct objc_super *target, SEL sel);

/* The same three with the older slot. sender is ignored. */
OBJC_EXPORT struct objc_slot *objc_get_slot(Class cls, SEL sel);
OBJC_EXPORT struct objc_slot *objc_msg_lookup_sender(id *receiver, SEL sel, id sender);
OBJC_EXPORT struct objc_slot *objc_slot_lookup_super(struct objc_super *target, SEL sel);

OBJC_HEADER_END

#endif

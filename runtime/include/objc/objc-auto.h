/* What is left of garbage collection. There is no collector: each function does what it always did
 * in a program that ran without one. */
#ifndef HERALD_OBJC_AUTO_H
#define HERALD_OBJC_AUTO_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

/* Options for objc_collect and objc_clear_stack. */
enum {
  OBJC_RATIO_COLLECTION = 0,
  OBJC_GENERATIONAL_COLLECTION = 1,
  OBJC_FULL_COLLECTION = 2,
  OBJC_EXHAUSTIVE_COLLECTION = 3,
  OBJC_COLLECT_IF_NEEDED = 8,
  OBJC_WAIT_UNTIL_DONE = 16
};
enum { OBJC_CLEAR_RESIDENT_STACK = 1 };

/* These do nothing. */
OBJC_EXPORT void objc_collect(unsigned long options);
OBJC_EXPORT void objc_clear_stack(unsigned long options);
OBJC_EXPORT void objc_finalizeOnMainThread(Class cls);
OBJC_EXPORT void objc_set_collection_threshold(size_t threshold);
OBJC_EXPORT void objc_set_collection_ratio(size_t ratio);
OBJC_EXPORT void objc_startCollectorThread(void);
OBJC_EXPORT void objc_registerThreadWithCollector(void);
OBJC_EXPORT void objc_unregisterThreadWithCollector(void);
OBJC_EXPORT void objc_assertRegisteredThreadWithCollector(void);
static OBJC_INLINE void objc_setCollectionThreshold(size_t threshold) { (void)threshold; }
static OBJC_INLINE void objc_setCollectionRatio(size_t ratio) { (void)ratio; }
static OBJC_INLINE void objc_start_collector_thread(void) {}

/* These give NO, or null. */
OBJC_EXPORT BOOL objc_collectingEnabled(void);
OBJC_EXPORT BOOL objc_collecting_enabled(void);
OBJC_EXPORT BOOL objc_is_finalized(void *pointer);
static OBJC_INLINE objc_zone_t objc_collectableZone(void) { return NULL; }

/* The same as memmove. */
OBJC_EXPORT void *objc_memmove_collectable(void *destination, const void *source, size_t size);

/* The rest ignore ownership, so ARC code cannot use them. */
#if !__has_feature(objc_arc)

/* The same as class_createInstance. */
OBJC_EXPORT id objc_allocate_object(Class cls, int extraBytes);

/* Atomically store value if *location is expected, and say whether they did. */
OBJC_EXPORT BOOL objc_atomicCompareAndSwapPtr(id expected, id value, volatile id *location);
OBJC_EXPORT BOOL objc_atomicCompareAndSwapPtrBarrier(id expected, id value, volatile id *location);
OBJC_EXPORT BOOL objc_atomicCompareAndSwapGlobal(id expected, id value, volatile id *location);
OBJC_EXPORT BOOL objc_atomicCompareAndSwapGlobalBarrier(id expected, id value,
                                                        volatile id *location);
OBJC_EXPORT BOOL objc_atomicCompareAndSwapInstanceVariable(id expected, id value,
                                                           volatile id *location);
OBJC_EXPORT BOOL objc_atomicCompareAndSwapInstanceVariableBarrier(id expected, id value,
                                                                  volatile id *location);

/* Plain assignments, which return the value. Nothing is retained, and nothing is ever zeroed. */
OBJC_EXPORT id objc_assign_strongCast(id value, id *location);
OBJC_EXPORT id objc_assign_global(id value, id *location);
OBJC_EXPORT id objc_assign_weak(id value, id *location);
OBJC_EXPORT id objc_assign_ivar(id value, id object, ptrdiff_t offset);
static OBJC_INLINE id objc_assign_threadlocal(id value, id *location) { return *location = value; }

/* A plain read. */
OBJC_EXPORT id objc_read_weak(id *location);

#endif

OBJC_HEADER_END

#endif

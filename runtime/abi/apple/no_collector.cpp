// The interface of the former garbage collector, doing what it did in a program that ran without
// one.
#include "model/object.h"

#include <cstring>
#include <objc/objc-auto.h>
#include <objc/runtime.h>

void objc_collect(unsigned long) {}
EXPORT_ALIAS(objc_clear_stack, objc_collect);
EXPORT_ALIAS(objc_finalizeOnMainThread, objc_collect);
EXPORT_ALIAS(objc_set_collection_threshold, objc_collect);
EXPORT_ALIAS(objc_set_collection_ratio, objc_collect);
EXPORT_ALIAS(objc_startCollectorThread, objc_collect);
EXPORT_ALIAS(objc_registerThreadWithCollector, objc_collect);
EXPORT_ALIAS(objc_unregisterThreadWithCollector, objc_collect);
EXPORT_ALIAS(objc_assertRegisteredThreadWithCollector, objc_collect);
EXPORT_ALIAS(class_ivar_set_gcinvisible, objc_collect);

BOOL objc_collectingEnabled() { return NO; }
EXPORT_ALIAS(objc_collecting_enabled, objc_collectingEnabled);
EXPORT_ALIAS(objc_is_finalized, objc_collectingEnabled);

void *objc_memmove_collectable(void *destination, const void *source, size_t size) {
  return memmove(destination, source, size);
}

id objc_allocate_object(Class cls, int extraBytes) { return class_createInstance(cls, extraBytes); }

BOOL objc_atomicCompareAndSwapPtr(id expected, id value, volatile id *location) {
  return __sync_bool_compare_and_swap(location, expected, value);
}
EXPORT_ALIAS(objc_atomicCompareAndSwapPtrBarrier, objc_atomicCompareAndSwapPtr);
EXPORT_ALIAS(objc_atomicCompareAndSwapGlobal, objc_atomicCompareAndSwapPtr);
EXPORT_ALIAS(objc_atomicCompareAndSwapGlobalBarrier, objc_atomicCompareAndSwapPtr);
EXPORT_ALIAS(objc_atomicCompareAndSwapInstanceVariable, objc_atomicCompareAndSwapPtr);
EXPORT_ALIAS(objc_atomicCompareAndSwapInstanceVariableBarrier, objc_atomicCompareAndSwapPtr);

id objc_assign_strongCast(id value, id *location) { return *location = value; }
EXPORT_ALIAS(objc_assign_global, objc_assign_strongCast);
EXPORT_ALIAS(objc_assign_weak, objc_assign_strongCast);

id objc_assign_ivar(id value, id object, ptrdiff_t offset) {
  return *herald::ivarAt(object, offset) = value;
}

id objc_read_weak(id *location) { return *location; }

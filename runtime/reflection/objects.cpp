// An object's class.
#include "model/realize.h"
#include "objects/count_word.h"
#include "reflection/rules.h"
#include "support/report.h"

namespace herald {

// Keeps the count, which other threads may be changing.
static Class exchangeClassInIsa(id object, Class cls) {
  AtomicWord &isa = isaWordOf(object);
  uintptr_t seen = isa.load(std::memory_order_relaxed);
  if (Class previous = classInIsa(seen); previous && previous->has(kCountBeforeObject))
    fatal(
        "cannot change the class of %p from %s (GNUstep dialect) to %s (objc4 dialect): they keep "
        "their counts in different places. Choose a class of the same dialect.",
        static_cast<void *>(object), nameOf(previous), nameOf(cls));
  auto withClass = [cls](uintptr_t word) {
    return (word & kPackedIsa ? word & ~ISA_CLASS_MASK : 0) | bitsOf(asObject(cls));
  };
  // Release: a thread that sends a message finds the new class's record complete.
  while (!isa.compare_exchange_weak(seen, withClass(seen), std::memory_order_release)) {
  }
  return classInIsa(seen);
}

} // namespace herald

using namespace herald;

Class object_getClass(id object) {
  Class cls = object ? classOf(object) : nullptr;
  while (cls && UNLIKELY(cls->has(kPerObject)))
    cls = cls->superclass();
  return cls;
}

// Foundation does this to uninitialized memory, so the old word means nothing.
static Class overwriteIsa(id object, Class cls) {
  Class previous = classOfUntagged(object);
  isaWordOf(object).store(bitsOf(asObject(cls)), std::memory_order_release);
  return previous;
}

[[gnu::noinline]] static Class setClassSlowly(id object, Class cls) {
  if (isTaggedOrNil(object) || !cls)
    return object_getClass(object);
  return !realize(cls).dialect->packsIsa ? overwriteIsa(object, cls)
                                         : exchangeClassInIsa(object, cls);
}

Class object_setClass(id object, Class cls) {
  if (isTaggedOrNil(object) || UNLIKELY(!cls))
    return setClassSlowly(object, cls);
  // GNUstep's Foundation marks an object that it is about to free with 0xdeadface.
  if (isTagged(asObject(cls)) || LIKELY(cls->has(kCountBeforeObject)))
    return overwriteIsa(object, cls);
  return setClassSlowly(object, cls);
}

const char *object_getClassName(id object) {
  return object ? class_getName(object_getClass(object)) : processReflection().classNameOfNil;
}

BOOL object_isClass(id object) {
  return !isTaggedOrNil(object) && class_isMetaClass(classOfUntagged(object));
}

void *object_getIndexedIvars(id object) {
  if (isTaggedOrNil(object))
    return nullptr;
  return ivarAt(object, static_cast<ptrdiff_t>(class_getInstanceSize(classOfUntagged(object))));
}

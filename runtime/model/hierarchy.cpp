#include "model/hierarchy.h"

#include "model/cache_upkeep.h"
#include "model/traits.h"
#include "support/report.h"

namespace herald {

constinit Class firstRootClass = nullptr;

void reportSuperclassCycle(Class cls) {
  fatal("class %s (%p) is its own ancestor: its superclass chain has a cycle. Something has "
        "overwritten a class record.",
        cls->has(kRealized) ? nameOf(cls) : "(not yet used)", static_cast<void *>(cls));
}

static Class &firstSiblingOf(Class cls) REQUIRES(modelLock) {
  Class superclass = cls->superclass();
  return superclass ? superclass->data().firstSubclass : firstRootClass;
}

// Adds the class and all below it to the descendant counts of their near ancestors, or takes them
// out.
static void countInAncestors(Class top, int change) REQUIRES(modelLock) {
  forEachInSubtree(top, [change](Class cls) REQUIRES(modelLock) {
    for (unsigned level = 0; level < kNearLevels && (cls = cls->superclass()); ++level)
      cls->data().descendantCount += change;
  });
}

void linkToSuperclass(Class cls) {
  Class next = std::exchange(firstSiblingOf(cls), cls);
  cls->data().nextSibling = next;
  cls->data().previousSibling = nullptr;
  if (next)
    next->data().previousSibling = cls;
  countInAncestors(cls, +1);
}

void unlinkFromSuperclass(Class cls) {
  Class next = cls->data().nextSibling;
  Class previous = cls->data().previousSibling;
  (previous ? previous->data().nextSibling : firstSiblingOf(cls)) = next;
  if (next)
    next->data().previousSibling = previous;
  countInAncestors(cls, -1);
}

void linkRecords(Class cls, Class superclass) {
  Class metaclass = cls->isa;
  // Release, twice: pairs with superclass(), whose caller goes on to read that record.
  cls->superclassLink.store(superclass, std::memory_order_release);
  metaclass->superclassLink.store(superclass ? superclass->isa : cls, std::memory_order_release);
  metaclass->isa = superclass ? superclass->isa->isa : metaclass;
}

void moveToSuperclass(Class cls, Class superclass) {
  auto move = [](Class child, Class parent) REQUIRES(modelLock) {
    unlinkFromSuperclass(child);
    // Release: pairs with superclass(), whose caller goes on to read that record.
    child->superclassLink.store(parent, std::memory_order_release);
    linkToSuperclass(child);
    flushCaches(child);
    if (parent && parent->data().dialect != child->data().dialect)
      forEachInSubtree(child, [&](Class below) { below->data().dialect = parent->data().dialect; });
  };
  move(cls, superclass);
  if (cls->isa->data().nonMeta == cls && !cls->has(kMetaclass)) {
    move(cls->isa, superclass ? superclass->isa : cls);
    Class rootMetaclass = superclass ? superclass->isa->isa : cls->isa;
    if (cls->isa->isa != rootMetaclass)
      forEachInSubtree(cls->isa, [&](Class metaclass) {
        // Release: pairs with a messenger's dependent loads through the new isa, which then find
        // that class as this thread has seen it.
        std::atomic_ref(metaclass->isa).store(rootMetaclass, std::memory_order_release);
      });
  }
  refreshTraits(cls->data().nonMeta);
}

} // namespace herald

#include "model/hierarchy.h"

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

static void countInAncestors(Class cls, int sign) REQUIRES(modelLock) {
  uint32_t change = sign * (cls->data().descendantCount + 1);
  for (Class above = cls->superclass(); above; above = above->superclass())
    above->data().descendantCount += change;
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

} // namespace herald

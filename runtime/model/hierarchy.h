// The tree of realized classes, and changes to it. A root metaclass hangs below its root class.
#pragma once

#include "model/class.h"

namespace herald {

[[noreturn, gnu::cold]] void reportSuperclassCycle(Class cls);

// The first of cls and its superclasses that matches, or Nil. It needs no lock.
template <typename Matches> Class findAncestor(Class cls, Matches matches) {
  constexpr unsigned kDeepestHierarchy = 1 << 20;
  for (unsigned depth = 0; cls && !matches(cls); cls = cls->superclass())
    if (UNLIKELY(++depth == kDeepestHierarchy))
      reportSuperclassCycle(cls);
  return cls;
}

// The first pointer that find(owner) gives for cls or a superclass, or null.
template <typename Find> auto findInherited(Class cls, Find find) {
  decltype(find(cls)) found = nullptr;
  findAncestor(cls, [&](Class owner) {
    found = find(owner);
    return found != nullptr;
  });
  return found;
}

// A class counts as a subclass of itself.
inline bool isSubclass(Class cls, Class ancestor) {
  return findAncestor(cls, [ancestor](Class candidate) { return candidate == ancestor; });
}

// The method that instances of a realized class run for an interned selector, or null.
inline Method findMethod(Class cls, SEL key) {
  return findInherited(cls, [key](Class owner) { return owner->data().findOwnMethod(key); });
}

// Adds a class to the subclass list of its superclass, or takes it out.
void linkToSuperclass(Class cls) REQUIRES(modelLock);
void unlinkFromSuperclass(Class cls) REQUIRES(modelLock);

// Sets the superclass links of a pair that is not realized, and the metaclass's isa.
void linkRecords(Class cls, Class superclass);

// Takes the class, with its metaclass and subclasses, to a new parent. Both are realized.
void moveToSuperclass(Class cls, Class superclass) REQUIRES(modelLock);

// Visits top and everything below it, each class before its subclasses.
template <typename Action> void forEachInSubtree(Class top, Action action) REQUIRES(modelLock) {
  for (Class cls = top;;) {
    action(cls);
    if (Class child = cls->data().firstSubclass) {
      cls = child;
      continue;
    }
    while (cls != top && !cls->data().nextSibling)
      cls = cls->superclass();
    if (cls == top)
      return;
    cls = cls->data().nextSibling;
  }
}

extern constinit Class firstRootClass GUARDED_BY(modelLock);

// Visits every realized class and metaclass.
template <typename Action> void forEachRealizedClass(Action action) REQUIRES(modelLock) {
  for (Class root = firstRootClass; root; root = root->data().nextSibling)
    forEachInSubtree(root, action);
}

} // namespace herald

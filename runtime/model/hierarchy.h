// The tree of realized classes, and changes to it. A root metaclass hangs below its root class.
#pragma once

#include "model/class.h"

namespace herald {

[[noreturn, gnu::cold]] void reportSuperclassCycle(Class cls);

// Returns the first of cls and its superclasses that matches, or Nil. It needs no lock.
template <typename Matches> Class findAncestor(Class cls, Matches matches) {
  constexpr unsigned kDeepestHierarchy = 1 << 20;
  for (unsigned depth = 0; cls && !matches(cls); cls = cls->superclass())
    if (UNLIKELY(++depth == kDeepestHierarchy))
      reportSuperclassCycle(cls);
  return cls;
}

// Returns the first pointer that find(owner) gives for cls or a superclass, or null.
template <typename Find> auto findInherited(Class cls, Find find) {
  decltype(find(cls)) found = nullptr;
  findAncestor(cls, [&](Class owner) {
    found = find(owner);
    return found != nullptr;
  });
  return found;
}

// Says whether cls is the ancestor, or lies below it.
inline bool isSubclass(Class cls, Class ancestor) {
  return findAncestor(cls, [ancestor](Class candidate) { return candidate == ancestor; });
}

// Returns the method that instances of a realized class run for an interned selector, or null.
inline Method findMethod(Class cls, SEL key) {
  return findInherited(cls, [key](Class owner) { return owner->data().findOwnMethod(key); });
}

// Calls the action for the first of cls and its superclasses that isTop accepts, and then for each
// class on the way back down to cls, until it returns false. isTop must accept a root class.
template <typename IsTop, typename Action> void descendTo(Class cls, IsTop isTop, Action action) {
  // A hierarchy may be deeper than the stack.
  Vector<Class> below;
  Class next = findAncestor(cls, [&](Class candidate) {
    if (isTop(candidate))
      return true;
    below.push_back(candidate);
    return false;
  });
  for (; action(next) && !below.empty(); below.pop_back())
    next = below.back();
}

// Work that is done for each class looks no further up than this, and so is linear in the depth.
constexpr unsigned kNearLevels = 64;

// Remembers the classes that a walk up a deep hierarchy has passed, so that later walks can stop at
// them. Shallow hierarchies cost it nothing.
class WalkedAncestors {
public:
  bool contains(Class cls) { return isUsed_ && classes_->contains(cls); }

  // Takes note of a walk that started at cls and passed this many classes.
  void add(Class cls, size_t count) {
    if (count < kNearLevels)
      return;
    isUsed_ = true;
    for (; cls && count > 0; --count, cls = cls->superclass())
      classes_->insert(cls);
  }

private:
  bool isUsed_ = false;
  Lazy<Set<Class>> classes_;
};

// Adds a class to the subclass list of its superclass, or takes it out.
void linkToSuperclass(Class cls) REQUIRES(modelLock);
void unlinkFromSuperclass(Class cls) REQUIRES(modelLock);

// Sets the superclass links of a pair that is not realized, and the metaclass's isa.
void linkRecords(Class cls, Class superclass);

// Takes the class, with its metaclass and subclasses, to a new parent. Both are realized.
void moveToSuperclass(Class cls, Class superclass) REQUIRES(modelLock);

// Visits top and everything below it, each class before its subclasses. It leaves out the
// subclasses of any class for which the action returns false.
template <typename Action> void searchSubtree(Class top, Action action) REQUIRES(modelLock) {
  for (Class cls = top;;) {
    if (Class child = action(cls) ? cls->data().firstSubclass : nullptr) {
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

// Visits top and everything below it, each class before its subclasses.
template <typename Action> void forEachInSubtree(Class top, Action action) REQUIRES(modelLock) {
  searchSubtree(top, [&](Class cls) REQUIRES(modelLock) {
    action(cls);
    return true;
  });
}

extern constinit Class firstRootClass GUARDED_BY(modelLock);

// Visits every realized class and metaclass.
template <typename Action> void forEachRealizedClass(Action action) REQUIRES(modelLock) {
  for (Class root = firstRootClass; root; root = root->data().nextSibling)
    forEachInSubtree(root, action);
}

} // namespace herald

// Methods for one object. They go in a hidden subclass, which is disposed of with the object.
#include "dispatch/initialize.h"
#include "model/traits.h"
#include "objects/associations.h"
#include "objects/ownership.h"
#include "reflection/class_pairs.h"

namespace herald::gnustep {
namespace {

// Makes a subclass that object_getClass skips, and that has no name in any table.
Class makeHiddenSubclass(Class superclass) {
  realize(superclass);
  initialize(superclass);
  Class hidden = allocateClassPair(superclass, class_getName(superclass), 0);
  LockGuard guard(modelLock);
  hidden->data().origin = Origin::Constructed;
  hidden->setFlags(kPerObject);
  refreshOwnTraits(hidden);
  skipInitialize(hidden);
  return hidden;
}

// Has the class disposed of with the object. The key differs for each class, in case
// object_setClass takes one away and the object gets another.
void giveToObject(id object, Class hidden) {
  attachFinalizer(object, hidden,
                  [](void *cls) { objc_disposeClassPair(static_cast<Class>(cls)); });
}

// Returns the class for the object's own methods, or Nil for a small object. A class has its
// metaclass to itself already.
Class ownClassOf(id object) {
  if (isTaggedOrNil(object))
    return nullptr;
  for (;;) {
    Class cls = classOfUntagged(object);
    realize(cls);
    if (cls->has(kPerObject | kMetaclass))
      return cls;
    Class hidden = makeHiddenSubclass(cls);
    bool isFirst = false;
    {
      ReferenceGuard guard(object);
      isFirst = classOfUntagged(object) == cls;
      if (isFirst)
        object_setClass(object, hidden);
    }
    if (isFirst)
      giveToObject(object, hidden);
    else
      objc_disposeClassPair(hidden);
  }
}

} // namespace
} // namespace herald::gnustep

using namespace herald;
using namespace herald::gnustep;

BOOL object_addMethod_np(id object, SEL sel, IMP imp, const char *types) {
  return class_addMethod(ownClassOf(object), sel, imp, types);
}

IMP object_replaceMethod_np(id object, SEL sel, IMP imp, const char *types) {
  return class_replaceMethod(ownClassOf(object), sel, imp, types);
}

id object_clone_np(id prototype) {
  if (isTaggedOrNil(prototype))
    return prototype;
  Class hidden = makeHiddenSubclass(ownClassOf(prototype));
  id clone = class_createInstance(hidden, 0);
  giveToObject(clone, hidden);
  // The class owns the prototype, since the prototype's own class must outlive it.
  objc_setAssociatedObject(asObject(hidden), &kPrototypeKey, prototype,
                           OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  objc_setAssociatedObject(clone, &kPrototypeKey, prototype, _OBJC_ASSOCIATION_SYSTEM_OBJECT);
  return clone;
}

id object_getPrototype_np(id object) { return objc_getAssociatedObject(object, &kPrototypeKey); }

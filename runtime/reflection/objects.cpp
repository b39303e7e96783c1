// An object's class.
#include "model/object.h"
#include "model/realize.h"
#include "reflection/rules.h"

using namespace herald;

Class object_getClass(id object) { return object ? visibleClassOf(object) : nullptr; }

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

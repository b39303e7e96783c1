// Finding, reading and writing instance variables.
#include "model/hierarchy.h"
#include "model/object.h"
#include "model/realize.h"
#include "reflection/copied_list.h"

namespace herald {
namespace {

void setIvar(id object, Ivar ivar, id value, objc_ivar_memory_management_t ifUnknown) {
  if (isTaggedOrNil(object) || !ivar)
    return;
  id *location = ivarAt(object, ivar->offset);
  auto ownership = ivar->ownership == objc_ivar_memoryUnknown ? ifUnknown : ivar->ownership;
  if (ownership == objc_ivar_memoryStrong)
    objc_storeStrong(location, value);
  else if (ownership == objc_ivar_memoryWeak)
    objc_storeWeak(location, value);
  else
    *location = value;
}

Ivar ivarOfObject(id object, const char *name) {
  return isTaggedOrNil(object) ? nullptr : class_getInstanceVariable(classOfUntagged(object), name);
}

bool passesByAddress(id object) {
  return classOfUntagged(object)->data().format->passesIvarsByAddress;
}

Ivar setIvarNamed(id object, const char *name, void *value,
                  objc_ivar_memory_management_t ifUnknown) {
  Ivar ivar = ivarOfObject(object, name);
  if (!ivar || !passesByAddress(object))
    setIvar(object, ivar, static_cast<id>(value), ifUnknown);
  else if (ivar->type[0] == _C_ID)
    setIvar(object, ivar, *static_cast<id *>(value), ifUnknown);
  else
    memcpy(static_cast<void *>(ivarAt(object, ivar->offset)), value, objc_sizeof_type(ivar->type));
  return ivar;
}

} // namespace
} // namespace herald

using namespace herald;

Ivar class_getInstanceVariable(Class cls, const char *name) {
  if (!cls || !name)
    return nullptr;
  realize(cls);
  return findInherited(cls, [name](Class owner) {
    return owner->data().ivars.find(
        [name](const objc_ivar &ivar) { return isSameText(ivar.name, name); });
  });
}

Ivar class_getClassVariable(Class cls, const char *name) {
  return cls ? class_getInstanceVariable(cls->isa, name) : nullptr;
}

Ivar *class_copyIvarList(Class cls, unsigned *outCount) {
  return copyAddresses(cls ? &realize(cls).ivars : nullptr, outCount);
}

const uint8_t *class_getIvarLayout(Class cls) { return cls ? realize(cls).strongLayout : nullptr; }

const uint8_t *class_getWeakIvarLayout(Class cls) {
  return cls ? realize(cls).weakLayout : nullptr;
}

objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class, Ivar ivar) {
  return ivar ? ivar->ownership : objc_ivar_memoryUnknown;
}

const char *ivar_getName(Ivar ivar) { return ivar ? ivar->name : nullptr; }

const char *ivar_getTypeEncoding(Ivar ivar) { return ivar ? ivar->type : nullptr; }

ptrdiff_t ivar_getOffset(Ivar ivar) { return ivar ? ivar->offset : 0; }

id object_getIvar(id object, Ivar ivar) {
  if (isTaggedOrNil(object) || !ivar)
    return nullptr;
  id *location = ivarAt(object, ivar->offset);
  return ivar->ownership == objc_ivar_memoryWeak ? objc_loadWeak(location) : *location;
}

void object_setIvar(id object, Ivar ivar, id value) {
  setIvar(object, ivar, value, objc_ivar_memoryUnretained);
}

void object_setIvarWithStrongDefault(id object, Ivar ivar, id value) {
  setIvar(object, ivar, value, objc_ivar_memoryStrong);
}

Ivar object_getInstanceVariable(id object, const char *name, void **outValue) {
  Ivar ivar = ivarOfObject(object, name);
  if (outValue && ivar && passesByAddress(object))
    *outValue = static_cast<void *>(ivarAt(object, ivar->offset));
  else if (outValue)
    *outValue = object_getIvar(object, ivar);
  return ivar;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
  return setIvarNamed(object, name, value, objc_ivar_memoryUnretained);
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
  return setIvarNamed(object, name, value, objc_ivar_memoryStrong);
}

// Adding, finding, reading and writing instance variables.
#include "reflection/ivars.h"

#include "model/hierarchy.h"
#include "model/object.h"
#include "model/realize.h"
#include "model/traits.h"
#include "reflection/copied_list.h"
#include "reflection/member_index.h"
#include "reflection/rules.h"

namespace herald {
namespace {

// Stores the value as the ivar's ownership requires.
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

// Returns the rules of the object's class, or those of the process for nil.
const Reflection &reflectionOfObject(id object) {
  return isTaggedOrNil(object) ? processReflection()
                               : reflectionOf(realize(classOfUntagged(object)));
}

// Stores the value in the ivar with this name, and returns that ivar or null.
Ivar setIvarNamed(id object, const char *name, void *value,
                  objc_ivar_memory_management_t ifUnknown) {
  Ivar ivar = ivarOfObject(object, name);
  if (ivar)
    reflectionOfObject(object).writeNamedIvar(object, ivar, value, ifUnknown);
  return ivar;
}

} // namespace

void Reflection::readNamedIvar(id object, Ivar ivar, void *&outValue) const {
  outValue = object_getIvar(object, ivar);
}

void Reflection::writeNamedIvar(id object, Ivar ivar, void *value,
                                objc_ivar_memory_management_t ifUnknown) const {
  setIvar(object, ivar, static_cast<id>(value), ifUnknown);
}

bool appendIvar(Class cls, const char *name, size_t size, uint32_t alignment, const char *type) {
  ClassData &data = cls->data();
  size_t offset = roundUp(data.instanceSize, alignment);
  if (size > INT32_MAX || offset + size > INT32_MAX ||
      (*name && MemberIndex<objc_ivar>::find(data.ivars, name)))
    return false;

  Chunk<objc_ivar> *chunk = Chunk<objc_ivar>::make(1, strlen(name) + strlen(type) + 2);
  char *typeCopy = stpcpy(chunk->extraBytes(), name) + 1;
  stpcpy(typeCopy, type);
  chunk->storage[0] = {chunk->extraBytes(), typeCopy, static_cast<uint32_t>(offset),
                       objc_ivar_memoryUnknown};
  data.ivars.append(chunk);
  data.instanceSize = offset + size;
  data.alignment = std::max(data.alignment, alignment);
  refreshOwnTraits(cls);
  return true;
}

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
  if (outValue) {
    reflectionOfObject(object).readNamedIvar(object, ivar, *outValue);
    markInitialized(static_cast<void *>(outValue), sizeof *outValue);
  }
  return ivar;
}

Ivar object_setInstanceVariable(id object, const char *name, void *value) {
  return setIvarNamed(object, name, value, objc_ivar_memoryUnretained);
}

Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name, void *value) {
  return setIvarNamed(object, name, value, objc_ivar_memoryStrong);
}

#include "abi/gnu/built_ins.h"

#include "abi/apple/built_ins.h"
#include "abi/gnu/dialect.h"
#include "model/hierarchy.h"
#include "model/object.h"
#include "model/realize.h"
#include "model/traits.h"
#include "objects/pools.h"
#include "reflection/class_pairs.h"

// Storage for class records of libobjc2's size.
using RecordStorage = void *[17];
HERALD_EXPORT RecordStorage _OBJC_CLASS_Object;
RecordStorage _OBJC_CLASS_Object;

// Code of the older formats refers to one of these for each class that it uses, so that a missing
// class is a link error.
HERALD_EXPORT const long __objc_class_name_Object = 0;
HERALD_EXPORT const long __objc_class_name_Protocol = 0;
HERALD_EXPORT const long __objc_class_name_NXConstantString = 0;

namespace herald::gnu {
namespace {

struct ConstantString {
  Class isa;
  const char *characters;
  unsigned length;
};

constinit RecordStorage constantStringRecord{};
constinit Class poolClass = nullptr;

template <typename Function>
void define(Class cls, const char *name, const char *types, Function *code) {
  class_addMethod(cls, intern(name), reinterpret_cast<IMP>(code), types);
}

constexpr ForeignPools kFoundationPools = {
    [] { return static_cast<void *>(send(asObject(poolClass), selectors.makeNew)); },
    [](void *pool) { send<void>(static_cast<id>(pool), selectors.release); },
    [](id object) { send<void>(asObject(poolClass), selectors.addObject, object); }};

} // namespace

void defineBuiltInClasses(const Format &format, const Dialect &dialect) {
  auto *root = reinterpret_cast<Class>(_OBJC_CLASS_Object);
  defineBuiltInClass(root, nullptr, "Object", format, dialect);
  define(root, "class", "#16@0:8", object_getClass);
  define(
      root, "isEqual:", "C24@0:8@16",
      +[](id self, SEL, id other) -> BOOL { return self == other; });

  auto *string = reinterpret_cast<Class>(constantStringRecord);
  defineBuiltInClass(string, root, "NXConstantString", format, dialect);
  {
    LockGuard guard(modelLock);
    string->data().instanceSize = sizeof(ConstantString);
    refreshOwnTraits(string);
  }
  define(string, "cString", "r*16@0:8", +[](ConstantString *self) { return self->characters; });
  define(string, "length", "I16@0:8", +[](ConstantString *self) { return self->length; });
}

void yieldPoolsToFoundationIfAsked() {
  const NamedClass *entry = poolClass ? nullptr : findNamedClass("NSAutoreleasePool");
  if (!entry)
    return;
  poolClass = entry->cls;
  realize(poolClass);
  if (!findMethod(poolClass, intern("_ARCCompatibleAutoreleasePool")) &&
      findMethod(poolClass->isa, selectors.addObject))
    useForeignPools(kFoundationPools);
}

} // namespace herald::gnu

using namespace herald;

BOOL objc_create_block_classes_as_subclasses_of(Class root) {
  static constinit std::atomic<bool> isDone = false;
  if (!root || isDone.exchange(true))
    return NO;
  class_setSuperclass(abstractBlockClass(), root);
  return YES;
}

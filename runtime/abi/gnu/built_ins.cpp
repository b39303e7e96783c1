#include "abi/gnu/built_ins.h"

#include "abi/apple/built_ins.h"
#include "abi/gnu/dialect.h"
#include "model/hierarchy.h"
#include "model/image.h"
#include "model/object.h"
#include "model/protocol.h"
#include "model/realize.h"
#include "model/traits.h"
#include "reflection/class_pairs.h"
#include "reflection/ivars.h"

// This is storage for a class record of libobjc2's size.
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
constinit RecordStorage protocolRecord{};

// Adds a method whose code is a C++ function.
template <typename Function>
void define(Class cls, const char *name, const char *types, Function *code) {
  class_addMethod(cls, intern(name), reinterpret_cast<IMP>(code), types);
}

// Hides the classes and protocols of Apple's ABI that the runtime brings, if no image can want
// them. In a static program they lie among the executable's own, and stay.
void hideAppleBuiltIns() {
  LockGuard guard(modelLock);
  const Image *own = firstImage();
  Class root = findClass("NSObject");
  // A language bridge has no image, but may have used the class.
  if (!own || nextImage(own) || own->object.isExecutable() || (root && root->has(kInitialized)))
    return;
  hideCompiledClasses();
  setProtocolsHidden(true);
}

// Defines the root class Object, and returns it.
Class defineObject(const Format &format, const Dialect &dialect) {
  auto *cls = reinterpret_cast<Class>(_OBJC_CLASS_Object);
  defineBuiltInClass(cls, nullptr, "Object", format, dialect);
  define(cls, "class", "#16@0:8", object_getClass);
  define(
      cls, "isEqual:", "C24@0:8@16", +[](id self, SEL, id other) -> BOOL { return self == other; });
  LockGuard guard(modelLock);
  cls->data().instanceSize = 0;
  appendIvar(cls, "isa", sizeof(Class), alignof(Class), "#");
  return cls;
}

// Defines NXConstantString, which is the class of GCC's string literals.
void defineConstantString(Class root, const Format &format, const Dialect &dialect) {
  auto *cls = reinterpret_cast<Class>(constantStringRecord);
  defineBuiltInClass(cls, root, "NXConstantString", format, dialect);
  define(cls, "cString", "r*16@0:8", +[](ConstantString *self) { return self->characters; });
  define(cls, "length", "I16@0:8", +[](ConstantString *self) { return self->length; });
  LockGuard guard(modelLock);
  appendIvar(cls, "c_string", sizeof(char *), alignof(char *), "*");
  appendIvar(cls, "len", sizeof(unsigned), alignof(unsigned), "I");
  cls->data().instanceSize = sizeof(ConstantString);
}

// Defines Protocol as a subclass of Object, in place of the subclass of NSObject that Apple's has.
void defineProtocol(Class root, const Format &format, const Dialect &dialect) {
  auto *cls = reinterpret_cast<Class>(protocolRecord);
  defineBuiltInClass(cls, root, "Protocol", format, dialect);
  define(
      cls, "isEqual:", "C24@0:8@16",
      +[](Protocol *self, SEL, Protocol *other) { return protocol_isEqual(self, other); });
  LockGuard guard(modelLock);
  cls->data().instanceSize = sizeof(ProtocolRecord);
  cls->setFlags(kImmortal);
  refreshOwnTraits(cls);
  renameCompiledClass("Protocol", cls, nullptr, NamedClass::Kind::BuiltIn);
  setClassOfNewProtocols(cls);
}

} // namespace

void defineBuiltInClasses(const Format &format, const Dialect &dialect) {
  // A plugin of a GNU ABI leaves a Mac program's classes as they are.
  bool isGnuProcess = processDialect().rootFormat().isGnu;
  if (isGnuProcess)
    hideAppleBuiltIns();
  Class root = defineObject(format, dialect);
  defineConstantString(root, format, dialect);
  if (isGnuProcess)
    defineProtocol(root, format, dialect);
}

} // namespace herald::gnu

using namespace herald;

BOOL objc_create_block_classes_as_subclasses_of(Class root) {
  static constinit std::atomic<bool> isDone = false;
  if (!root || isDone.exchange(true))
    return NO;
  class_setSuperclass(abstractBlockClass(), root);
  LockGuard guard(modelLock);
  showHiddenClasses(kBlock);
  return YES;
}

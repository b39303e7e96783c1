#include "abi/apple/classes.h"

#include "model/hierarchy.h"
#include "model/protocol.h"
#include "model/realize.h"
#include "support/report.h"

namespace herald::apple {
namespace {

constinit Lazy<Map<Class, Class>> movedClasses GUARDED_BY(modelLock);
constinit Lazy<Map<Name, Class, Name::Hash>> futureClasses GUARDED_BY(modelLock);

struct FutureClass {
  objc_class record;
  ClassDescription placeholder;
};

// Moves the definition into the future class of its name, whose address a program already holds. It
// returns where the class now is.
Class moveIntoFutureClass(Class cls) REQUIRES(modelLock) {
  const char *name = descriptionOf(cls).name;
  if (futureClasses->empty() || !name)
    return cls;
  auto entry = futureClasses->find(Name(name));
  if (entry == futureClasses->end())
    return cls;
  Class future = entry->second;
  futureClasses->erase(entry);
  future->isa = cls->isa;
  // Relaxed: nobody follows the link until the class is realized, under the model lock.
  future->superclassLink.store(cls->superclass(), std::memory_order_relaxed);
  future->dataWord = cls->dataWord;
  movedClasses->emplace(cls, future);
  return future;
}

// Says whether a class above this one was imported weakly and is not there, which leaves a null
// link.
bool lacksAnAncestor(Class start, const Image &image) REQUIRES(modelLock) {
  static constinit WalkedAncestors complete GUARDED_BY(modelLock);
  size_t passed = 0;
  for (Class cls = start; !isRealized(cls) && !complete.contains(cls); ++passed) {
    Class superclass = currentAddressOf(cls->superclass());
    if (!superclass && (cls->superclass() || !(descriptionOf(cls).flags & ClassDescription::kRoot)))
      return true;
    if (!superclass)
      break;
    if (!findKnownClass(superclass))
      fatal("the superclass of %s, in %s, is %p, which is no class that the runtime knows. Its "
            "symbol is missing, or its image (%s) was not linked with -lobjc.",
            descriptionOf(cls).name, image.object.path(), static_cast<void *>(superclass),
            LoadedObject::pathContaining(superclass));
    if (superclass == start)
      reportSuperclassCycle(start);
    cls = superclass;
  }
  complete.add(start, passed);
  return false;
}

// Makes known a class that no image lists.
void adoptClass(Class cls) REQUIRES(modelLock) {
  if (!findKnownClass(cls))
    addKnownClass({cls, nullptr, &format(), &dialect()});
}

} // namespace

bool addListedClass(Class cls, const Image &image) {
  // If two images export one class symbol, both lists hold the first one's record.
  if (findKnownClass(cls) || !image.object.segmentContaining(&descriptionOf(cls)))
    return false;
  addKnownClass({moveIntoFutureClass(cls), &image, &format(), image.dialect});
  return true;
}

void linkAndNameClass(Class listed, const Image &image) {
  Class cls = currentAddressOf(listed);
  if (lacksAnAncestor(cls, image)) {
    movedClasses->insert_or_assign(listed, nullptr);
    return;
  }
  // Relaxed: nobody follows the link until the class is realized, under the model lock.
  if (haveClassesMoved())
    cls->superclassLink.store(currentAddressOf(cls->superclass()), std::memory_order_relaxed);
  const char *name = descriptionOf(cls).name;
  if (cls == builtInRoot || cls == &protocolClass)
    nameCompiledClass(name, cls, &image, NamedClass::Kind::BuiltIn);
  else if (name)
    nameCompiledClassOrWarn(name, cls, &image);
}

Class currentAddressOf(Class cls) {
  auto moved = movedClasses->find(cls);
  return moved == movedClasses->end() ? cls : moved->second;
}

bool haveClassesMoved() { return !movedClasses->empty(); }

} // namespace herald::apple

using namespace herald;
using namespace herald::apple;

Class objc_getFutureClass(const char *name) {
  if (Class cls = objc_lookUpClass(name); cls || !name)
    return cls;
  LockGuard guard(modelLock);
  if (auto entry = futureClasses->find(Name(name)); entry != futureClasses->end())
    return entry->second;
  auto *future = create<FutureClass>();
  future->placeholder.name = copyString(name);
  future->record.cache.makeEmpty();
  future->record.dataWord = reinterpret_cast<uintptr_t>(&future->placeholder);
  futureClasses->emplace(future->placeholder.name, &future->record);
  addKnownClass({&future->record, nullptr, &format(), &dialect()});
  return &future->record;
}

BOOL _class_isFutureClass(Class cls) { return cls && !cls->isa; }

Class objc_readClassPair(Class cls, const objc_image_info *) {
  if (!cls || isRealized(cls))
    return cls;
  const ClassDescription &description = descriptionOf(cls);
  if (cls->superclass())
    realize(cls->superclass());
  else if (!(description.flags & ClassDescription::kRoot))
    return nullptr;
  LockGuard guard(modelLock);
  adoptClass(cls);
  if (description.name)
    nameCompiledClassOrWarn(description.name, cls, findKnownClass(cls)->image);
  realizeCompletedClass(cls);
  return cls;
}

Class _objc_realizeClassFromSwift(Class cls, void *previously) {
  if (!cls)
    return nullptr;
  if (cls->superclass())
    realize(cls->superclass());
  LockGuard guard(modelLock);
  if (!isRealized(cls)) {
    const char *name = descriptionOf(cls).name;
    auto *original = static_cast<Class>(previously);
    const KnownClass *known = findKnownClass(original);
    if (known && original != cls) {
      const Image *image = known->image;
      addKnownClass({cls, image, &format(), known->dialect});
      movedClasses->insert_or_assign(original, cls);
      if (name)
        renameCompiledClass(name, cls, image);
    } else if (name) {
      nameCompiledClass(name, cls, nullptr);
    }
    adoptClass(cls);
    realizeCompletedClass(cls);
  }
  if (previously && previously != cls)
    moveWaitingCategories(previously, cls);
  return cls;
}

// Returns the class, which it completes if the reference is to a stub. Such a reference is the
// stub's address plus one.
Class objc_loadClassref(Class *reference) {
  std::atomic_ref slot(*reference);
  // Acquire: pairs with the release below, and shows the class that another thread has completed.
  auto bits = reinterpret_cast<uintptr_t>(slot.load(std::memory_order_acquire));
  if (!(bits & 1))
    return reinterpret_cast<Class>(bits);
  auto *stub = reinterpret_cast<ClassStub *>(bits - 1);
  Class cls = stub->initializer(stub, nullptr);
  slot.store(cls, std::memory_order_release);
  return cls;
}

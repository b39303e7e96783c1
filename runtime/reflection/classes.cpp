// A class's name, place and size. Questions that a program may ask of every class do not realize
// it.
#include "dispatch/initialize.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "reflection/hook.h"
#include "reflection/rules.h"
#include "support/initialized.h"
#include "support/report.h"

namespace herald {
namespace {

const char *giveNoName(Class) { return nullptr; }
constinit ChainedHook<objc_hook_lazyClassNamer> classNamer{giveNoName};

// Calls action(known) if the class is known and still not realized, and says whether it did.
template <typename Action> bool ifUnrealized(Class cls, Action action) {
  if (LIKELY(isRealized(cls)))
    return false;
  LockGuard guard(modelLock);
  const KnownClass *known = isRealized(cls) ? nullptr : findKnownClass(cls);
  if (known)
    action(*known);
  return known != nullptr;
}

// Asks the hook to name a class that was compiled without a name, and returns the name.
const char *askForName(Class cls) {
  const char *name = classNamer.get()(cls);
  if (!name)
    fatal("class %p has no name, and no hook of objc_setHook_lazyClassNamer gave it one.",
          static_cast<void *>(cls));
  LockGuard guard(modelLock);
  if (const char *earlier = cls->data().name)
    return earlier;
  // Release, twice: pairs with the acquires in class_getName() and nameOf().
  cls->isa->data().name.store(name, std::memory_order_release);
  cls->data().name.store(name, std::memory_order_release);
  nameCompiledClassOrWarn(name, cls, cls->data().image);
  return name;
}

// Stops the program if the class cannot inherit from this one.
void checkNewSuperclass(Class cls, Class superclass) {
  if (isSubclass(superclass, cls))
    fatal("cannot make %s the superclass of %s: the superclass chain would have a cycle.",
          nameOf(superclass), nameOf(cls));
  const Dialect &from = *cls->data().dialect;
  const Dialect &to = *superclass->data().dialect;
  if (&from != &to && !cls->has(kImmortal | kBlock))
    fatal(
        "cannot make %s (%s dialect) the superclass of %s (%s dialect): their instances keep their "
        "counts in different places. Choose a superclass of the same dialect.",
        nameOf(superclass), to.name, nameOf(cls), from.name);
}

// Moves the class below a new superclass. It fails if the class is in use and that superclass may
// have yet to be initialized.
bool tryToMove(Class cls, Class superclass, bool isSuperclassReady) {
  LockGuard guard(modelLock);
  if (superclass) {
    checkNewSuperclass(cls, superclass);
    if (!isSuperclassReady &&
        cls->data().nonMeta->data().initialization != Initialization::NotStarted)
      return false;
  }
  if (superclass != cls->superclass())
    moveToSuperclass(cls, superclass);
  return true;
}

} // namespace
} // namespace herald

using namespace herald;

const char *class_getName(Class cls) {
  if (!cls)
    return "nil";
  const char *name = nullptr;
  ifUnrealized(cls, [&](const KnownClass &known) { name = known.format->nameOf(known.nonMeta); });
  // Realizing makes Swift's mangled names readable.
  if (name && strncmp(name, "_Tt", 3) != 0)
    return name;
  ClassData &data = realize(cls);
  // Acquire: pairs with the releases in askForName().
  name = data.name.load(std::memory_order_acquire);
  return LIKELY(name) ? name : askForName(data.nonMeta);
}

void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer hook,
                                 objc_hook_lazyClassNamer *outPrevious) {
  classNamer.set(hook, outPrevious);
}

[[gnu::noinline]] static BOOL isMetaclassSlowly(Class cls) {
  bool isMeta = false;
  if (!cls || ifUnrealized(cls, [&](const KnownClass &known) { isMeta = known.nonMeta != cls; }))
    return isMeta;
  return realize(cls).nonMeta != cls;
}

BOOL class_isMetaClass(Class cls) {
  uint16_t flags = LIKELY(cls) ? cls->flags() : 0;
  return LIKELY(flags & kRealized) ? (flags & kMetaclass) != 0 : isMetaclassSlowly(cls);
}

Class class_getSuperclass(Class cls) { return cls ? cls->superclass() : nullptr; }

Class class_setSuperclass(Class cls, Class superclass) {
  if (!cls || (!superclass && reflectionOf(realize(cls)).stopsAtNull))
    return nullptr;
  Class previous = cls->superclass();
  if (superclass)
    realize(superclass);
  // Its ivars will be placed after the new superclass's when it is realized.
  if (!class_isMetaClass(cls) &&
      ifUnrealized(cls, [&](const KnownClass &) { linkRecords(cls, superclass); })) {
    // Only a realized subclass keeps a class from being disposed of.
    if (superclass && !superclass->data().image)
      realize(cls);
    return previous;
  }

  realize(cls);
  if (!tryToMove(cls, superclass, false)) {
    initialize(superclass);
    tryToMove(cls, superclass, true);
  }
  return previous;
}

// A version is a number of the program's, which publishes nothing, so it is relaxed.
int class_getVersion(Class cls) {
  return cls ? realize(cls).version.load(std::memory_order_relaxed) : 0;
}

void class_setVersion(Class cls, int version) {
  if (cls)
    realize(cls).version.store(version, std::memory_order_relaxed);
}

size_t class_getInstanceSize(Class cls) {
  if (UNLIKELY(!cls))
    return 0;
  const ClassData &data = realize(cls);
  return reflectionOf(data).roundsInstanceSize ? roundUp(data.instanceSize, sizeof(id))
                                               : data.instanceSize;
}

BOOL _class_isSwift(Class cls) {
  return cls && !cls->has(kGnuRecord) && (cls->dataWord & objc_class::kSwiftBits);
}

Class gdb_class_getClass(Class cls) {
  LockGuard guard(modelLock);
  return cls && (findKnownClass(cls) || isRealized(cls)) ? cls : nullptr;
}

size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t capacity) {
  if (!modelLock.tryLock())
    return SIZE_MAX;
  size_t count = 0;
  forEachRealizedClass([&](Class cls) {
    if (cls->has(kMetaclass))
      return;
    if (buffer && count < capacity)
      giveResult(&buffer[count], cls);
    ++count;
  });
  modelLock.unlock();
  return count;
}

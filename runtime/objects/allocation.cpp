#include "objects/allocation.h"

#include "model/traits.h"
#include "objects/associations.h"
#include "objects/lifetime_checks.h"
#include "objects/ownership.h"
#include "objects/weak.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {
namespace {

constexpr size_t kWord = sizeof(void *);
// The least that an object takes.
constexpr size_t kGranule = kMallocAlignment;

// calloc bypasses glibc's per-thread cache, and a call to memset costs more than a small object.
// The size is a multiple of a word, and at least a granule.
inline void zero(char *block, size_t size) {
  constexpr size_t kLargestInline = 8 * kGranule;
  if (UNLIKELY(size > kLargestInline)) {
    memset(block, 0, size);
    return;
  }
  memset(block + size - kGranule, 0, kGranule);
  for (size_t done = 0; done + kGranule < size; done += kGranule) {
    memset(block + done, 0, kGranule);
    asm(""); // Keeps the compiler from making this loop a call again.
  }
}

inline id startObject(char *address, uintptr_t isa) {
  *reinterpret_cast<uintptr_t *>(address) = isa;
  return reinterpret_cast<id>(address);
}

void runDestructors(id object, Class cls) {
  for (; cls && cls->has(kDestructors); cls = cls->superclass())
    if (Method method = cls->data().findOwnMethod(selectors.cxxDestruct))
      call<void>(method->code(), object, selectors.cxxDestruct);
}

// If a constructor throws or gives nil, the ivars of the superclasses are destroyed again.
bool runConstructors(id object, Class cls) {
  // Only a class with a constructor takes a frame: a hierarchy may be deeper than the stack.
  Method method = nullptr;
  while (cls && cls->has(kConstructors) &&
         !(method = cls->data().findOwnMethod(selectors.cxxConstruct)))
    cls = cls->superclass();
  if (!method)
    return true;
  if (!runConstructors(object, cls->superclass()))
    return false;
  struct Undo {
    id object;
    Class constructed;
    ~Undo() { runDestructors(object, constructed); }
  } undo{object, cls->superclass()};
  if (!call(method->code(), object, selectors.cxxConstruct))
    return false;
  undo.constructed = nullptr;
  return true;
}

id allocateWithoutConstructing(Class cls, size_t extraBytes) {
  const ClassData &data = realize(cls);
  bool hasPrefix = cls->has(kCountBeforeObject);
  size_t prefix = hasPrefix ? data.alignment : 0;
  size_t size = prefix + roundUp(data.instanceSize, kWord);
  if (extraBytes > PTRDIFF_MAX)
    return nullptr;
  size = std::max(kGranule, roundUp(size + extraBytes, kWord));

  auto *block = static_cast<char *>(
      data.alignment <= kGranule ? malloc(size)
                                 : aligned_alloc(data.alignment, roundUp(size, data.alignment)));
  if (!block)
    return nullptr;
  zero(block, size);
  bool isPacked = data.dialect->packsIsa && !cls->has(kImmortal | kBlock) && !isOn(settings.rawIsa);
  id object = startObject(block + prefix, bitsOf(asObject(cls)) | (isPacked ? kPackedIsa : 0));
  if (hasPrefix)
    wordBefore(object).store(prefix - kWord, std::memory_order_relaxed);
  if (isOn(settings.leaks))
    noteBirth(object);
  return object;
}

[[gnu::noinline]] id createSlowly(Class cls, size_t extraBytes) {
  id object = allocateWithoutConstructing(cls, extraBytes);
  if (!object || !cls->has(kConstructors))
    return object;
  struct Abandon {
    id object;
    ~Abandon() {
      if (!object)
        return;
      if (isOn(settings.leaks))
        noteDeath(object);
      free(blockOf(object, classOfUntagged(object)->flags()));
    }
  } guard{object};
  return runConstructors(object, cls) ? std::exchange(guard.object, nullptr) : nullptr;
}

// The class is realized, and these are its flags.
[[gnu::always_inline]] inline id createInstance(Class cls, uint16_t flags) {
  size_t size = cls->data(flags).plainAllocationSize.load(std::memory_order_relaxed);
  char *block = LIKELY(size) ? static_cast<char *>(malloc(size)) : nullptr;
  if (UNLIKELY(!block))
    return createSlowly(cls, 0);
  zero(block, size);
  size_t wordsBefore = flags & kCountBeforeObject ? 1 : 0;
  return startObject(block + wordsBefore * kWord,
                     bitsOf(asObject(cls)) | (flags & kGnuRecord ? 0 : kPackedIsa ^ wordsBefore));
}

[[noreturn]] void reportFailedAllocation(Class cls) {
  fatal("out of memory: could not make an instance of %s, which takes %u bytes.", nameOf(cls),
        cls->data().instanceSize);
}

[[gnu::always_inline]] inline id allocateOrDie(Class cls, uint16_t flags) {
  id object = createInstance(cls, flags);
  if (UNLIKELY(!object) && !(flags & kConstructors))
    reportFailedAllocation(cls);
  return object;
}

[[gnu::noinline]] bool hasStockAllocOnceInitialized(Class metaclass) {
  if (metaclass->has(kInitialized))
    return false;
  prepare(metaclass);
  return metaclass->has(kStockAlloc);
}

// Compiled code may pass any object that it has typed as a Class.
inline bool hasStockAlloc(Class cls) {
  if (isTagged(asObject(cls)))
    return false;
  Class metaclass = classOfUntagged(asObject(cls));
  return LIKELY(metaclass->has(kStockAlloc)) || hasStockAllocOnceInitialized(metaclass);
}

void copyOwnedIvars(id copy, id original, Class cls) {
  for (; cls; cls = cls->superclass()) {
    cls->data().ownedWords.forEach([&](OwnedWord word) {
      if (word.isWeak)
        objc_copyWeak(ivarAt(copy, word.offset), ivarAt(original, word.offset));
      else
        objc_retain(*ivarAt(copy, word.offset));
    });
  }
}

} // namespace

void dropSideData(id object, uintptr_t kinds) {
  if (kinds & kWeaklyReferenced)
    clearWeakReferences(object);
  if (kinds & kHasAssociations)
    dropAllAssociations(object);
}

// Runs the C++ destructors, and drops whatever the side tables hold for the object. word is the
// count word that was allocated with it, or null.
static void destruct(id object, AtomicWord *word) {
  if (isOn(settings.leaks))
    noteDeath(object);
  runDestructors(object, classOfUntagged(object));
  uintptr_t kinds =
      word ? word->load(std::memory_order_relaxed) : kWeaklyReferenced | kHasAssociations;
  if (kinds & kSpilled)
    forgetSpilledOwners(*word);
  if (mayHaveSideWord(object))
    kinds |= peekAtSideWord(object);
  dropSideData(object, kinds);
  // Last, because an associated object's -dealloc may still retain and release this one.
  if (mayHaveSideWord(object))
    removeSideWord(object);
}

[[gnu::noinline]] void disposeSlowly(id object, AtomicWord &word, uint16_t flags) {
  Class zombie = isOn(settings.zombies) ? zombieClassFor(object) : nullptr;
  destruct(object, &word);
  if (zombie)
    isaWordOf(object).store(bitsOf(asObject(zombie)), std::memory_order_relaxed);
  else
    free(blockOf(object, flags));
}

} // namespace herald

using namespace herald;

id class_createInstance(Class cls, size_t extraBytes) {
  if (UNLIKELY(!cls))
    return nullptr;
  uint16_t flags = cls->flags();
  return LIKELY(flags & kRealized && !extraBytes) ? createInstance(cls, flags)
                                                  : createSlowly(cls, extraBytes);
}
EXPORT_ALIAS(class_createInstanceFromZone, class_createInstance);

unsigned class_createInstances(Class cls, size_t extraBytes, id *results, unsigned count) {
  unsigned made = 0;
  while (results && made < count && (results[made] = class_createInstance(cls, extraBytes)))
    ++made;
  return made;
}

id objc_alloc(Class cls) {
  if (LIKELY(cls && hasStockAlloc(cls)))
    return allocateOrDie(cls, cls->flags());
  return send(asObject(cls), selectors.alloc);
}

id objc_allocWithZone(Class cls) {
  if (LIKELY(cls && hasStockAlloc(cls)))
    return allocateOrDie(cls, cls->flags());
  return send(asObject(cls), selectors.allocWithZone, nullptr);
}

[[gnu::noinline]] static id allocInitSlowly(Class cls) {
  id object = objc_alloc(cls);
  if (!isTaggedOrNil(object) && Instance(object).flags & kStockInit)
    return object;
  return send(object, selectors.init);
}

id objc_alloc_init(Class cls) {
  if (UNLIKELY(isTaggedOrNil(asObject(cls)) || !classOfUntagged(asObject(cls))->has(kStockAlloc)))
    return allocInitSlowly(cls);
  uint16_t flags = cls->flags();
  id object = allocateOrDie(cls, flags);
  return LIKELY(flags & kStockInit) ? object : send(object, selectors.init);
}

id _objc_rootAlloc(Class cls) { return objc_allocWithZone(cls); }

id _objc_rootAllocWithZone(Class cls, objc_zone_t) {
  realize(cls);
  return allocateOrDie(cls, cls->flags());
}

id _objc_rootInit(id object) { return object; }

id objc_constructInstance(Class cls, void *bytes) {
  if (!cls || !bytes)
    return nullptr;
  realize(cls);
  id object = startObject(static_cast<char *>(bytes), bitsOf(asObject(cls)));
  return runConstructors(object, cls) ? object : nullptr;
}

void *objc_destructInstance(id object) {
  if (isTaggedOrNil(object))
    return object;
  realize(classOfUntagged(object));
  // The memory is the caller's, so there may be no word before it.
  destruct(object, Instance(object).isa & kPackedIsa ? &isaWordOf(object) : nullptr);
  return object;
}

id object_dispose(id object) {
  if (LIKELY(!isTaggedOrNil(object)))
    dispose(Instance(object));
  return nullptr;
}
EXPORT_ALIAS(_objc_rootDealloc, object_dispose);

void objc_clear_deallocating(id object) {
  if (isTaggedOrNil(object))
    return;
  clearWeakReferences(object);
  removeSideWord(object);
}

id object_copy(id object, size_t extraBytes) {
  if (isTaggedOrNil(object))
    return object;
  Class cls = object_getClass(object);
  id copy = allocateWithoutConstructing(cls, extraBytes);
  if (!copy)
    return nullptr;
  memcpy(copy + 1, object + 1, class_getInstanceSize(cls) + extraBytes - kWord);
  copyOwnedIvars(copy, object, cls);
  return copy;
}
EXPORT_ALIAS(object_copyFromZone, object_copy);

#include "objects/disposal.h"

#include "model/realize.h"
#include "objects/associations.h"
#include "objects/lifetime_checks.h"
#include "objects/pins.h"
#include "objects/weak.h"
#include "support/settings.h"

namespace herald {

void runDestructors(id object, Class cls) {
  for (; cls && cls->has(kDestructors); cls = cls->superclass())
    if (Method method = cls->data().findOwnMethod(selectors.cxxDestruct))
      call<void>(method->code(), object, selectors.cxxDestruct);
}

void dropSideData(id object, uintptr_t kinds) {
  if (kinds & kWeaklyReferenced)
    clearWeakReferences(object);
  if (kinds & kHasAssociations)
    dropAllAssociations(object);
}

// Drops what the side tables hold for an object that no weak load can reach any more.
static inline void leaveSideTables(id object, CountWord &word, uintptr_t kinds) {
  if (word.load().bits(kSpilled))
    word.forgetSpilledOwners();
  dropSideData(object, kinds & kHasAssociations);
  // This comes last, because an associated object's -dealloc may still retain and release this one.
  if (mayHaveSideWord(object))
    removeSideWord(object);
  if (UNLIKELY(checksLifetimes()))
    noteDeath(object);
}

// Returns the word that was allocated with the object. In a plain isa, that shows no marks.
static CountWord &allocatedWordOf(const Instance &instance) {
  return instance.hasWordBefore() ? wordBefore(instance.object) : wordInIsa(instance.object);
}

static inline uintptr_t marksOf(const Instance &instance) {
  constexpr uintptr_t kMarks = kWeaklyReferenced | kHasAssociations;
  if (instance.isPacked())
    return Count(instance.isa).bits(kMarks);
  return allocatedWordOf(instance).load().bits(kMarks) |
         peekAtSideWord(instance.object).bits(kMarks);
}

// Frees an object that has these marks, and that no weak load can reach any more.
[[gnu::always_inline]] static inline void finishDisposal(const Instance &instance,
                                                         uintptr_t marks) {
  id object = instance.object;
  // This comes first, because an association may own the object's class.
  Class zombie = isOn(settings.zombies) ? zombieClassFor(object) : nullptr;
  leaveSideTables(object, allocatedWordOf(instance), marks);
  if (zombie)
    isaWordOf(object).store(bitsOf(asObject(zombie)), std::memory_order_relaxed);
  else
    free(blockOf(instance));
}

static void finishDisposalAfterPin(id object) {
  Instance instance(object);
  finishDisposal(instance, marksOf(instance));
}

void disposeSlowly(id object) {
  // GCC's library leaves a class alone, where the others crash.
  if (classOfUntagged(object)->has(kMetaclass))
    return;
  runDestructors(object, classOfUntagged(object));
  Instance instance(object);
  uintptr_t marks = marksOf(instance);
  if (!(marks & kWeaklyReferenced) ||
      !Pin::leaveChore(weakVariables().clear(object), object, finishDisposalAfterPin))
    finishDisposal(instance, marks);
}

} // namespace herald

using namespace herald;

void *objc_destructInstance(id object) {
  if (isTaggedOrNil(object))
    return object;
  realize(classOfUntagged(object));
  runDestructors(object, classOfUntagged(object));
  // The memory is the caller's, so a word before it may not exist, and its marks are not known.
  Instance instance(object);
  uintptr_t kinds = instance.hasWordBefore() || instance.flags & kImmortal
                        ? kWeaklyReferenced | kHasAssociations
                        : marksOf(instance);
  dropSideData(object, kinds & kWeaklyReferenced);
  leaveSideTables(object, wordInIsa(object), kinds);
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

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
static void leaveSideTables(id object, CountWord &word, uintptr_t kinds) {
  if (word.load().bits(kSpilled))
    word.forgetSpilledOwners();
  dropSideData(object, kinds & kHasAssociations);
  // This comes last, because an associated object's -dealloc may still retain and release this one.
  removeSideWord(object);
  if (UNLIKELY(checksLifetimes()))
    noteDeath(object);
}

static uintptr_t marksOf(const Instance &instance) {
  constexpr uintptr_t kMarks = kWeaklyReferenced | kHasAssociations;
  return allocatedWordOf(instance).load().bits(kMarks) |
         peekAtSideWord(instance.object).bits(kMarks);
}

static void finishDisposal(id object) {
  // The object's class is read first, because an association may own it.
  Instance instance(object);
  Class zombie = isOn(settings.zombies) ? zombieClassFor(object) : nullptr;
  leaveSideTables(object, allocatedWordOf(instance), marksOf(instance));
  if (zombie)
    isaWordOf(object).store(bitsOf(asObject(zombie)), std::memory_order_relaxed);
  else
    free(blockOf(instance));
}

void disposeSlowly(id object) {
  // GCC's library leaves a class alone, where the others crash.
  if (classOfUntagged(object)->has(kMetaclass))
    return;
  runDestructors(object, classOfUntagged(object));
  if (!(marksOf(Instance(object)) & kWeaklyReferenced) ||
      !Pin::leaveChore(weakVariables().clear(object), object, finishDisposal))
    finishDisposal(object);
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

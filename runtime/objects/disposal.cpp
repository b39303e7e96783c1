#include "objects/disposal.h"

#include "model/realize.h"
#include "objects/associations.h"
#include "objects/lifetime_checks.h"
#include "objects/pins.h"
#include "objects/weak.h"
#include "support/settings.h"

#include <algorithm>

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
  if (kinds & kHasAssociations) {
    dropAllAssociations(object);
    // An associated object's -dealloc may have made a weak reference to one that seemed alive.
    if (!word.load().isDying())
      clearWeakReferences(object);
  }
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

// What the rest of a disposal needs to know of the object's class. That may go first, since an
// association can own it.
struct Remains {
  explicit Remains(id object)
      : instance(object), marks(marksOf(instance)),
        zombie(isOn(settings.zombies) ? zombieClassFor(object) : nullptr) {}

  // Frees an object that no weak load can reach any more.
  [[gnu::always_inline]] void finish() const {
    leaveSideTables(instance.object, allocatedWordOf(instance), marks);
    if (zombie)
      isaWordOf(instance.object).store(bitsOf(asObject(zombie)), std::memory_order_relaxed);
    else
      free(blockOf(instance));
  }

  Instance instance;
  uintptr_t marks;
  Class zombie;
};

// These objects' disposals are left to pins, and their classes must last until then.
static constinit Vector<id> deferred GUARDED_BY(modelLock);
// This counts the removals from that list, and is only there to be slept on.
static constinit std::atomic<uint32_t> endedDeferrals = 0;

static void endDeferral(id object) {
  {
    LockGuard guard(modelLock);
    std::erase(deferred, object);
    endedDeferrals.fetch_add(1, std::memory_order_relaxed);
  }
  wakeSleepers(&endedDeferrals);
}

// Leaves the rest of the disposal to a weak load that has the object pinned, if there is one.
[[gnu::noinline]] static bool deferDisposal(Stripe &stripe, id object) {
  {
    LockGuard guard(modelLock);
    deferred.push_back(object);
  }
  bool isLeft = Pin::leaveChore(stripe, object, [](id unpinned) {
    Remains remains(unpinned);
    endDeferral(unpinned);
    remains.finish();
  });
  if (!isLeft)
    endDeferral(object);
  return isLeft;
}

void awaitDeferredDisposals(Class cls) {
  for (uint32_t seen = 0;; sleepWhile(endedDeferrals, seen)) {
    LockGuard guard(modelLock);
    if (std::ranges::none_of(deferred, [cls](id object) { return visibleClassOf(object) == cls; }))
      return;
    seen = endedDeferrals.load(std::memory_order_relaxed);
  }
}

void abandonDeferredDisposals() { deferred.clear(); }

void disposeSlowly(id object) {
  // GCC's library leaves a class alone, where the others crash.
  if (classOfUntagged(object)->has(kMetaclass))
    return;
  runDestructors(object, classOfUntagged(object));
  Remains remains(object);
  if (remains.marks & kWeaklyReferenced) {
    Stripe &stripe = weakVariables().clear(object);
    if (UNLIKELY(Pin::hasAny(stripe)) && deferDisposal(stripe, object))
      return;
  }
  remains.finish();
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

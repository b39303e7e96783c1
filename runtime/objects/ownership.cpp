#include "objects/ownership.h"

#include "blocks/blocks.h"
#include "model/traits.h"
#include "objects/allocation.h"
#include "objects/weak.h"

#include <Block_private.h>
#include <climits>

namespace herald {

id retainSlowly(id object) {
  realize(classOfUntagged(object));
  Instance instance(object);
  if (!(instance.flags & kStockCounts))
    return send(object, selectors.retain);
  if (instance.flags & kBlock && processDialect().retainCopiesStackBlocks)
    return static_cast<id>(_Block_copy(object));
  return _objc_rootRetain(object);
}

void releaseSlowly(id object) {
  realize(classOfUntagged(object));
  if (Instance(object).flags & kStockCounts)
    _objc_rootRelease(object);
  else
    send<void>(object, selectors.release);
}

// GNUstep's zombies are never disposed of, so its weak references cannot wait until then.
static bool mayNeedEarlyClearing(id object, uintptr_t word, uint16_t flags) {
  return flags & kCountBeforeObject && (word & kWeaklyReferenced || mayHaveSideWord(object));
}

static void clearWeakReferencesEarly(id object, AtomicWord &word) {
  if ((word.load(std::memory_order_relaxed) & kWeaklyReferenced) ||
      (peekAtSideWord(object) & kWeaklyReferenced)) {
    clearWeakReferences(object);
    word.store(word.load(std::memory_order_relaxed) & ~kWeaklyReferenced,
               std::memory_order_relaxed);
  }
}

[[gnu::noinline]] static void finishReleaseSlowly(id object, AtomicWord &word, uintptr_t before) {
  if (!wasLastOwner(object, word, before))
    return;
  Instance instance(object);
  if (instance.flags & kStockDealloc) {
    dispose(instance);
  } else if (instance.flags & kBlock) {
    disposeOfBlock(object);
  } else {
    if (mayNeedEarlyClearing(object, word.load(std::memory_order_relaxed), instance.flags))
      clearWeakReferencesEarly(object, word);
    send<void>(object,
               instance.flags & kInitiatesDealloc ? selectors.initiateDealloc : selectors.dealloc);
  }
}

void releaseWithHints(id object, AtomicWord &word) {
  race_detector::releasing(&word);
  if (uintptr_t before = removeOwner(word); extraOwners(before) <= 0)
    finishReleaseSlowly(object, word, before);
}

// Every way out is a tail call.
void finishRelease(id object, AtomicWord &word, uintptr_t before) {
  // Otherwise the object may be another thread's to free, and must not be read.
  if (UNLIKELY(!isPlainLastRelease(before)))
    return finishReleaseSlowly(object, word, before);
  Instance instance(object);
  if (UNLIKELY(instance.flags & (kBlock | kInitiatesDealloc) ||
               mayNeedEarlyClearing(object, before, instance.flags)))
    return finishReleaseSlowly(object, word, before);
  markDying(word, before);
  if (instance.flags & kStockDealloc)
    dispose(instance);
  else
    send<void>(object, selectors.dealloc);
}

static AtomicWord *countWordOrNull(id object) {
  return isTaggedOrNil(object) ? nullptr : Instance(object).countWord();
}

} // namespace herald

using namespace herald;

id objc_retain(id object) { return retain(object); }

void objc_release(id object) { release(object); }

id objc_storeStrong(id *location, id object) {
  id previous = *location;
  if (object == previous)
    return object;
  object = *location = retain(object);
  release(previous);
  return object;
}

id _objc_rootRetain(id object) {
  AtomicWord *word = countWordOrNull(object);
  return word ? addOwner(object, *word) : object;
}
EXPORT_ALIAS(objc_retain_fast_np, _objc_rootRetain);

void _objc_rootRelease(id object) {
  if (AtomicWord *word = countWordOrNull(object))
    releaseWith(object, *word);
}
EXPORT_ALIAS(objc_release_fast_np, _objc_rootRelease);

BOOL objc_release_fast_no_destroy_np(id object) {
  AtomicWord *word = countWordOrNull(object);
  if (!word || !dropOwner(object, *word))
    return NO;
  if (mayNeedEarlyClearing(object, word->load(std::memory_order_relaxed), Instance(object).flags))
    clearWeakReferencesEarly(object, *word);
  return YES;
}

bool _objc_rootTryRetain(id object) {
  AtomicWord *word = countWordOrNull(object);
  return !word || tryToAddOwner(*word);
}

bool _objc_rootIsDeallocating(id object) {
  AtomicWord *word = countWordOrNull(object);
  return word && isDying(word->load(std::memory_order_relaxed));
}

uintptr_t _objc_rootRetainCount(id object) {
  AtomicWord *word = countWordOrNull(object);
  return word ? countOwners(*word) : ULONG_MAX;
}
EXPORT_ALIAS(object_getRetainCount_np, _objc_rootRetainCount);

bool objc_isUniquelyReferenced(id object) {
  if (isTaggedOrNil(object))
    return false;
  if (Instance(object).flags & kStockCounts)
    return _objc_rootRetainCount(object) == 1;
  return send<uintptr_t>(object, selectors.retainCount) == 1;
}

void _class_setCustomDeallocInitiation(Class cls) {
  if (!cls)
    return;
  Class nonMeta = realize(cls).nonMeta;
  LockGuard guard(modelLock);
  nonMeta->setFlags(kInitiatesDealloc);
  refreshTraits(nonMeta);
}

// Casts from before __bridge.
id objc_retainedObject(objc_objectptr_t pointer) {
  return static_cast<id>(const_cast<void *>(pointer));
}
EXPORT_ALIAS(objc_unretainedObject, objc_retainedObject);
EXPORT_ALIAS(objc_unretainedPointer, objc_retainedObject);

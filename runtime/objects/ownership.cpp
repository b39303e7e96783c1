#include "objects/ownership.h"

#include "model/traits.h"
#include "objects/disposal.h"
#include "objects/weak.h"

#include <climits>
#include <sys/auxv.h>

namespace herald {

// Says whether the object has stock counts, and is immortal or a heap block as the flag asks. Such
// objects are common, though the inline code leaves them out.
static bool isOfKind(id object, uint16_t kind) {
  return (Instance(object).flags & (kStockCounts | kImmortal | kBlock)) == (kStockCounts | kind);
}

[[gnu::noinline]] static id retainRareKind(id object) {
  realize(classOfUntagged(object));
  Instance instance(object);
  if (!(instance.flags & kStockCounts))
    return send(object, selectors.retain);
  if (instance.flags & kBlock && processDialect().retainCopiesStackBlocks)
    return copyBlock(object);
  return _objc_rootRetain(object);
}

id retainSlowly(id object) {
  if (isOfKind(object, kImmortal))
    return object;
  return isOfKind(object, kBlock) ? wordOfBlock(object).addOwner(object) : retainRareKind(object);
}

[[gnu::noinline]] static void releaseRareKind(id object) {
  realize(classOfUntagged(object));
  if (Instance(object).flags & kStockCounts)
    _objc_rootRelease(object);
  else
    send<void>(object, selectors.release);
}

void releaseSlowly(id object) {
  if (isOfKind(object, kBlock))
    wordOfBlock(object).removeOwner<endLife>(object);
  else if (!isOfKind(object, kImmortal))
    releaseRareKind(object);
}

id retainPinned(Stripe &stripe, id object) {
  Pin pin(stripe, object);
  return retain(object);
}

// Says whether weak references may have to be cleared before -dealloc. GNUstep's zombies are never
// disposed of, so its weak references cannot wait until then.
static bool mayNeedEarlyClearing(const Instance &instance) {
  return instance.hasWordBefore() && (wordBefore(instance.object).load().bits(kWeaklyReferenced) ||
                                      mayHaveSideWord(instance.object));
}

static void clearWeakReferencesEarly(const Instance &instance) {
  if (!mayNeedEarlyClearing(instance))
    return;
  CountWord &word = wordBefore(instance.object);
  if (word.load().bits(kWeaklyReferenced) ||
      peekAtSideWord(instance.object).bits(kWeaklyReferenced)) {
    clearWeakReferences(instance.object);
    word.unmark(kWeaklyReferenced);
  }
}

[[gnu::noinline]] static void prepareAndSendDealloc(id object) {
  Instance instance(object);
  clearWeakReferencesEarly(instance);
  send<void>(object,
             instance.flags & kInitiatesDealloc ? selectors.initiateDealloc : selectors.dealloc);
}

// Every way out is a tail call.
void endLife(id object) {
  Instance instance(object);
  if (instance.flags & kStockDealloc)
    dispose(instance);
  else if (UNLIKELY(instance.flags & kBlock))
    disposeOfBlock(object);
  else if (UNLIKELY(instance.flags & kInitiatesDealloc || mayNeedEarlyClearing(instance)))
    prepareAndSendDealloc(object);
  else
    send<void>(object, selectors.dealloc);
}

static bool leaveDeallocToCaller(id object) {
  clearWeakReferencesEarly(Instance(object));
  return true;
}

// Says whether storing the object over itself sends it messages. A stock count would not show them.
static bool isRetainedAgain(id object) {
  return !isTaggedOrNil(object) && UNLIKELY(!(Instance(object).flags & kStockCounts)) &&
         realize(classOfUntagged(object)).dialect->accessorsAlwaysRetain;
}

static CountWord *countWordOrNull(id object) {
  return isTaggedOrNil(object) ? nullptr : Instance(object).countWord();
}

} // namespace herald

using namespace herald;

#ifdef __aarch64__
// Elsewhere an atomic operation is a call that chooses its instructions. These two are used most,
// so the dynamic linker makes the choice for them, once.
#define WITH_AND_WITHOUT_LSE(Result, name, work)                                                   \
  [[gnu::target("lse")]] static Result name##_lse(id object) { return work(object); }              \
  static Result name##_plain(id object) { return work(object); }                                   \
  extern "C" auto _herald_choose_##name(uint64_t capabilities)->Result (*)(id) {                   \
    return capabilities & HWCAP_ATOMICS ? name##_lse : name##_plain;                               \
  }                                                                                                \
  [[gnu::ifunc("_herald_choose_" #name)]] Result name(id object)

WITH_AND_WITHOUT_LSE(id, objc_retain, retain);
WITH_AND_WITHOUT_LSE(void, objc_release, release);
#else
id objc_retain(id object) { return retain(object); }

void objc_release(id object) { release(object); }
#endif

id objc_storeStrong(id *location, id object) {
  id previous = *location;
  if (object == previous && !isRetainedAgain(object))
    return object;
  object = *location = retain(object);
  release(previous);
  return object;
}

id _objc_rootRetain(id object) {
  CountWord *word = countWordOrNull(object);
  return word ? word->addOwner(object) : object;
}
EXPORT_ALIAS(objc_retain_fast_np, _objc_rootRetain);

void _objc_rootRelease(id object) {
  if (CountWord *word = countWordOrNull(object))
    word->removeOwner<endLife>(object);
}
EXPORT_ALIAS(objc_release_fast_np, _objc_rootRelease);

BOOL objc_release_fast_no_destroy_np(id object) {
  CountWord *word = countWordOrNull(object);
  return word && word->removeOwner<leaveDeallocToCaller>(object);
}

bool _objc_rootTryRetain(id object) {
  CountWord *word = countWordOrNull(object);
  return !word || word->tryToAddOwner();
}

bool _objc_rootIsDeallocating(id object) {
  CountWord *word = countWordOrNull(object);
  return word && word->load().isDying();
}

uintptr_t _objc_rootRetainCount(id object) {
  CountWord *word = countWordOrNull(object);
  return word ? word->countOwners() : ULONG_MAX;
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

// These three are the casts from before __bridge.
id objc_retainedObject(objc_objectptr_t pointer) {
  return static_cast<id>(const_cast<void *>(pointer));
}
EXPORT_ALIAS(objc_unretainedObject, objc_retainedObject);
EXPORT_ALIAS(objc_unretainedPointer, objc_retainedObject);

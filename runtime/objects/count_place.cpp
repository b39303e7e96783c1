#include "objects/count_place.h"

#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "objects/lifetime_checks.h"
#include "objects/side_table.h"
#include "support/settings.h"

namespace herald {

constinit std::atomic<uint16_t> sideWordCounters[kSideWordCounters];
constinit std::atomic<bool> hasUsedSideWords = false;

// This is under the counts locks. A word stays put until its object is destroyed.
static constinit SideTable<CountWord *> sideWords;

static CountWord &sideWordOf(id object) {
  LockGuard guard(stripeOf(object).counts);
  CountWord *&word = sideWords.findOrAdd(object);
  if (!word) {
    word = create<CountWord>();
    if (!hasUsedSideWords.load(std::memory_order_relaxed))
      hasUsedSideWords.store(true, std::memory_order_relaxed);
    sideWordCounterOf(object).fetch_add(1, std::memory_order_relaxed);
  }
  return *word;
}

Count peekAtSideWordSlowly(id object) {
  LockGuard guard(stripeOf(object).counts);
  CountWord **word = sideWords.find(object);
  return word ? (*word)->load() : Count(0);
}

void removeSideWord(id object) {
  CountWord *word = nullptr;
  {
    LockGuard guard(stripeOf(object).counts);
    word = sideWords.take(object);
  }
  if (!word)
    return;
  sideWordCounterOf(object).fetch_sub(1, std::memory_order_relaxed);
  if (word->load().bits(kSpilled))
    word->forgetSpilledOwners();
  destroy(word);
}

CountWord *Instance::distantCountWord(id object) {
  realize(classOfUntagged(object));
  Instance instance(object);
  if (instance.flags & kImmortal)
    return nullptr;
  if (instance.flags & kBlock)
    return &wordOfBlock(object);
  return instance.flags & kCountBeforeObject ? &wordBefore(object) : &sideWordOf(object);
}

bool Instance::isSigned() const {
  // A checker would object to a read outside the object, and knows which objects are the runtime's.
  if (hasMemoryChecker)
    return anchorOf(object);
  // The page before the object may not exist, so there the class's marker method has to vouch.
  constexpr uintptr_t kSmallestPage = 4096;
  if (bitsOf(object) % kSmallestPage == 0)
    return findMethod(cls(), selectors.stockCountsMarker);
  return wordBefore(object).load().bits(ISA_CLASS_MASK & ~kPaddingMask) == kPrefixSignature;
}

uintptr_t firstIsaFor(Class cls) {
  // A class that expects a word before its instances would write outside the object's memory.
  bool packs =
      cls->has(kCountBeforeObject) || (cls->data().dialect->packsIsa && !isOn(settings.rawIsa));
  return bitsOf(asObject(cls)) | (packs && !cls->has(kImmortal | kBlock) ? kPackedIsa : 0);
}

// Tells an object whose class keeps its own count, and so may want to keep these marks too.
static void tellObject(id object, uintptr_t kind, bool isNews) {
  SEL sel =
      kind == kWeaklyReferenced ? selectors.setWeaklyReferenced : selectors.noteAssociatedObjects;
  if ((isNews || kind == kWeaklyReferenced) && hasMethod(object, sel))
    send<void>(object, sel);
}

void noteSideData(id object, uintptr_t kind) {
  if (isTagged(object))
    return;
  realize(classOfUntagged(object));
  Instance instance(object);
  if (instance.flags & kImmortal)
    return;
  if (instance.isPacked() || instance.flags & kStockCounts ||
      (instance.hasWordBefore() && instance.isSigned()))
    instance.countWord()->mark(kind);
  else
    tellObject(object, kind, sideWordOf(object).mark(kind));
}

} // namespace herald

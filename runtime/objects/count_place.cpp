#include "objects/count_place.h"

#include "dispatch/lookup.h"
#include "model/realize.h"

namespace herald {

constinit std::atomic<uint32_t> sideWordCounts[kStripeCount];
constinit std::atomic<bool> hasUsedSideWords = false;

// Each table is under the counts lock of its stripe. A word stays put until its object is
// destroyed.
static constinit Lazy<Map<Disguised, AtomicWord *>> sideWords[kStripeCount];

static AtomicWord &sideWordOf(id object) {
  size_t stripe = stripeIndex(object);
  LockGuard guard(stripes[stripe].counts);
  AtomicWord *&word = (*sideWords[stripe])[disguise(object)];
  if (!word) {
    word = create<AtomicWord>();
    if (!hasUsedSideWords.load(std::memory_order_relaxed))
      hasUsedSideWords.store(true, std::memory_order_relaxed);
    sideWordCounts[stripe].store(sideWords[stripe]->size(), std::memory_order_relaxed);
  }
  return *word;
}

uintptr_t peekAtSideWord(id object) {
  size_t stripe = stripeIndex(object);
  LockGuard guard(stripes[stripe].counts);
  auto entry = sideWords[stripe]->find(disguise(object));
  return entry == sideWords[stripe]->end() ? 0 : entry->second->load(std::memory_order_relaxed);
}

void removeSideWord(id object) {
  size_t stripe = stripeIndex(object);
  AtomicWord *word = nullptr;
  {
    LockGuard guard(stripes[stripe].counts);
    auto entry = sideWords[stripe]->find(disguise(object));
    if (entry == sideWords[stripe]->end())
      return;
    word = entry->second;
    sideWords[stripe]->erase(entry);
    sideWordCounts[stripe].store(sideWords[stripe]->size(), std::memory_order_relaxed);
  }
  if (word->load(std::memory_order_relaxed) & kSpilled)
    forgetSpilledOwners(*word);
  destroy(word);
}

AtomicWord *Instance::distantCountWord(id object) {
  realize(classOfUntagged(object));
  Instance instance(object);
  if (instance.flags & kImmortal)
    return nullptr;
  if (instance.flags & kBlock)
    return &wordOfBlock(object);
  return instance.flags & kCountBeforeObject ? &wordBefore(object) : &sideWordOf(object);
}

// A class that keeps its own count can ask to be told, and so keep these flags too.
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

  // A class with its own counts may have allocated the object itself, with no word before it.
  bool isOurs = (instance.isa & kPackedIsa) || (instance.flags & kStockCounts);
  AtomicWord &word = isOurs ? *instance.countWord() : sideWordOf(object);
  bool isNews = !(word.load(std::memory_order_relaxed) & kind);
  if (isNews)
    word.fetch_or(kind, std::memory_order_relaxed);
  if (!isOurs)
    tellObject(object, kind, isNews);
}

} // namespace herald

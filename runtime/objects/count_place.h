// Where an object's count word is: in its isa, before it, in a block's header, or in a side table.
#pragma once

#include "objects/count_word.h"

namespace herald {

inline AtomicWord &wordBefore(id object) { return (&isaWordOf(object))[-1]; }
// A heap block's flags and reserved field.
inline AtomicWord &wordOfBlock(id block) { return (&isaWordOf(block))[1]; }

// An object that is not tagged or nil, with what hot paths load from it once.
struct Instance {
  explicit Instance(id object)
      : object(object), isa(isaWordOf(object).load(std::memory_order_relaxed)),
        flags(cls()->flags()) {}

  Class cls() const { return classInIsa(isa); }

  // Gives nearby(word) if the count is in the isa or just before it, and the class has these flags;
  // otherwise distant(object). The word's address must come from a branch: computed from the isa,
  // it would make each atomic operation wait for the one before.
  template <typename Nearby, typename Distant>
  [[gnu::always_inline]] auto withCountWord(uint16_t needed, Nearby nearby, Distant distant) const {
    if (LIKELY(isa & kPackedIsa)) {
      if (LIKELY((flags & needed) == needed))
        return nearby(isaWordOf(object));
    } else if (LIKELY((flags & (needed | kCountBeforeObject | kImmortal)) ==
                      (needed | kCountBeforeObject))) {
      return nearby(wordBefore(object));
    }
    return distant(object);
  }

  // Null for an object that is never freed.
  AtomicWord *countWord() const {
    return withCountWord(0, [](AtomicWord &word) { return &word; }, distantCountWord);
  }

  static AtomicWord *distantCountWord(id object);

  id object;
  uintptr_t isa;
  uint16_t flags;
};

// Sets kWeaklyReferenced or kHasAssociations, so that the object's destruction looks in that table.
void noteSideData(id object, uintptr_t kind);

// How many objects of each stripe have a word in the side table. Relaxed loads will do: adding an
// object's word happens before its last release.
extern constinit std::atomic<uint32_t> sideWordCounts[kStripeCount];
extern constinit std::atomic<bool> hasUsedSideWords;

inline bool mayHaveSideWord(id object) {
  return UNLIKELY(hasUsedSideWords.load(std::memory_order_relaxed)) &&
         sideWordCounts[stripeIndex(object)].load(std::memory_order_relaxed) != 0;
}

// 0 if it has none.
uintptr_t peekAtSideWord(id object);
void removeSideWord(id object);

} // namespace herald

// Where an object's count word is: in its isa, before it, in a block's header, or in a side table.
#pragma once

#include "objects/count_word.h"

namespace herald {

inline CountWord &wordInIsa(id object) { return CountWord::at(object, 0); }
inline CountWord &wordBefore(id object) { return CountWord::at(object, -1); }
// Returns the word that a heap block's flags and reserved field make up.
inline CountWord &wordOfBlock(id block) { return CountWord::at(block, 1); }

// The payload of a word before an object is this signature, and the padding before the word.
constexpr uintptr_t kPaddingMask = 0xFFFFF8;
constexpr uintptr_t kPrefixSignature = uintptr_t{0xC0B1D7} << 24;

// An object that is not tagged or nil, with what hot paths load from it once.
struct Instance {
  explicit Instance(id object)
      : object(object), isa(isaWordOf(object).load(std::memory_order_relaxed)),
        flags(cls()->flags()) {}

  Class cls() const { return classInIsa(isa); }
  bool isPacked() const { return isa & kPackedIsa; }
  bool hasWordBefore() const { return !isPacked() && flags & kCountBeforeObject; }

  // Gives nearby(word) if the count is in the isa or just before it, and the class has these flags;
  // otherwise distant(object). The word's address must come from a branch: computed from the isa,
  // it would make each atomic operation wait for the one before.
  template <typename Nearby, typename Distant>
  [[gnu::always_inline]] auto withCountWord(uint16_t needed, Nearby nearby, Distant distant) const {
    if (LIKELY(isPacked())) {
      if (LIKELY((flags & needed) == needed))
        return nearby(wordInIsa(object));
    } else if (LIKELY((flags & (needed | kCountBeforeObject | kImmortal)) ==
                      (needed | kCountBeforeObject))) {
      return nearby(wordBefore(object));
    }
    return distant(object);
  }

  // Returns the object's count word, or null if the object is never freed.
  CountWord *countWord() const {
    return withCountWord(0, [](CountWord &word) { return &word; }, distantCountWord);
  }

  static CountWord *distantCountWord(id object);

  // Says whether countWord() is safe. A class that counts for itself may have allocated the object
  // too, with no word before it.
  bool hasOurWord() const { return !hasWordBefore() || flags & kStockCounts || isSigned(); }
  bool isSigned() const;

  id object;
  uintptr_t isa;
  uint16_t flags;
};

// Returns the isa for a new object of a realized class, when there is no count word before it.
uintptr_t firstIsaFor(Class cls);

// Sets kWeaklyReferenced or kHasAssociations, so that the object's destruction looks in that table.
void noteSideData(id object, uintptr_t kind);

// An object has a side word if it has no other place for its count or its marks.
//
// Each of these counters says how many of the addresses that map to it have a side word. Relaxed
// loads will do, because adding an object's word happens before its last release.
constexpr size_t kSideWordCounters = 1 << 17;
extern constinit std::atomic<uint16_t> sideWordCounters[kSideWordCounters];
extern constinit std::atomic<bool> hasUsedSideWords;

// Objects that lie within 2 MB of each other never share a counter.
inline std::atomic<uint16_t> &sideWordCounterOf(id object) {
  return sideWordCounters[bitsOf(object) / kMallocAlignment % kSideWordCounters];
}

inline bool mayHaveSideWord(id object) {
  return UNLIKELY(hasUsedSideWords.load(std::memory_order_relaxed)) &&
         sideWordCounterOf(object).load(std::memory_order_relaxed) != 0;
}

Count peekAtSideWordSlowly(id object);

// Returns the count in the object's side word, or a zero if it has none.
inline Count peekAtSideWord(id object) {
  return mayHaveSideWord(object) ? peekAtSideWordSlowly(object) : Count(0);
}

void removeSideWord(id object);

} // namespace herald

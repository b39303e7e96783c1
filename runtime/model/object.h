// From an object to its class.
#pragma once

#include "model/class.h"

namespace herald {

inline uintptr_t bitsOf(id object) { return reinterpret_cast<uintptr_t>(object); }
inline bool isTagged(id object) { return bitsOf(object) & TAG_MASK; }
[[gnu::always_inline]] inline bool isTaggedOrNil(id object) {
  if (UNLIKELY(!object))
    return true;
  asm(""); // Two branches are fewer instructions than the flag arithmetic that would replace them.
  if (UNLIKELY(isTagged(object)))
    return true;
  asm(""); // Nor may this test be merged with the caller's next.
  return false;
}

inline id *ivarAt(id object, ptrdiff_t offset) {
  return reinterpret_cast<id *>(reinterpret_cast<char *>(object) + offset);
}

using AtomicWord = std::atomic<uintptr_t>;

// Returns the isa: a class pointer, with the object's count packed round it if bit 0 is set.
inline AtomicWord &isaWordOf(id object) { return *reinterpret_cast<AtomicWord *>(object); }
inline Class classInIsa(uintptr_t isa) { return reinterpret_cast<Class>(isa & ISA_CLASS_MASK); }

// Returns the class of a tagged pointer, or Nil if its tag has none.
Class classOfTagged(id object);

inline Class classOfUntagged(id object) {
  // Relaxed: the loads from the class depend on this one, as they do in the messengers.
  return classInIsa(isaWordOf(object).load(std::memory_order_relaxed));
}

// Returns the class that messages go to, which may be a hidden one. The object is not nil.
inline Class classOf(id object) {
  return UNLIKELY(isTagged(object)) ? classOfTagged(object) : classOfUntagged(object);
}

// Returns the class that object_getClass gives for an object that is not nil.
inline Class visibleClassOf(id object) {
  Class cls = classOf(object);
  while (cls && UNLIKELY(cls->has(kPerObject)))
    cls = cls->superclass();
  return cls;
}

// Gives cls these slots of the table of tags, which the low four bits of a pointer index. Returns
// Nil, or a class that has one of them already; then nothing changes.
Class claimTagSlots(Class cls, std::initializer_list<unsigned> slots) EXCLUDES(modelLock);

// Takes every tag away from a class that is being disposed of.
void releaseTagSlots(Class cls) REQUIRES(modelLock);

void startTaggedPointers();

} // namespace herald

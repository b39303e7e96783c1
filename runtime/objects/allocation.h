// The end of an object's life. Objects are malloc blocks, so that checkers and allocators see them.
#pragma once

#include "objects/count_place.h"

namespace herald {

// Drops the side data of these kinds.
void dropSideData(id object, uintptr_t kinds);

// The word before a GNUstep-family object holds the size of any padding before that.
inline void *blockOf(id object, uint16_t flags) {
  if (!(flags & kCountBeforeObject))
    return object;
  AtomicWord &word = wordBefore(object);
  return reinterpret_cast<char *>(&word) - (word.load(std::memory_order_relaxed) & ISA_CLASS_MASK);
}

// word is the count word that was allocated with the object.
void disposeSlowly(id object, AtomicWord &word, uint16_t flags);

[[gnu::always_inline]] inline void dispose(const Instance &instance) {
  id object = instance.object;
  AtomicWord &word = instance.flags & kCountBeforeObject ? wordBefore(object) : isaWordOf(object);
  constexpr uintptr_t kSideData = kWeaklyReferenced | kHasAssociations | kSpilled;
  if (UNLIKELY(instance.flags & kDestructors || word.load(std::memory_order_relaxed) & kSideData ||
               mayHaveSideWord(object)))
    disposeSlowly(object, word, instance.flags);
  else
    free(blockOf(object, instance.flags));
}

} // namespace herald

// The end of an object's life.
#pragma once

#include "objects/count_place.h"

namespace herald {

// Runs the C++ destructors of the ivars of this class and its superclasses.
void runDestructors(id object, Class cls);

// Drops the weak references and the associations of an object whose memory the caller frees, as far
// as these marks say that it has them.
void dropSideData(id object, uintptr_t kinds);

// Returns the object's malloc block. A word before the object holds the padding before that word.
inline void *blockOf(const Instance &instance) {
  if (!instance.hasWordBefore())
    return instance.object;
  CountWord &word = wordBefore(instance.object);
  return reinterpret_cast<char *>(&word) - word.load().bits(ISA_CLASS_MASK);
}

// Returns the word that was allocated with the object. In a plain isa, that shows no marks.
inline CountWord &allocatedWordOf(const Instance &instance) {
  return instance.hasWordBefore() ? wordBefore(instance.object) : wordInIsa(instance.object);
}

void disposeSlowly(id object);

// Destroys the object and frees it.
[[gnu::always_inline]] inline void dispose(const Instance &instance) {
  constexpr uintptr_t kSideData = kWeaklyReferenced | kHasAssociations | kSpilled;
  if (UNLIKELY(instance.flags & (kDestructors | kMetaclass) ||
               allocatedWordOf(instance).load().bits(kSideData) ||
               (!instance.isPacked() && mayHaveSideWord(instance.object))))
    disposeSlowly(instance.object);
  else
    free(blockOf(instance));
}

} // namespace herald

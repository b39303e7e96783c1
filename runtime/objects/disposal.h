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

void disposeSlowly(id object);

// Destroys the object and frees it.
[[gnu::always_inline]] inline void dispose(const Instance &instance) {
  id object = instance.object;
  auto isPlain = [&](Count count, uintptr_t unwanted = 0) {
    return LIKELY(!(instance.flags & (kDestructors | kMetaclass)) &&
                  !count.bits(kWeaklyReferenced | kHasAssociations | kSpilled | unwanted));
  };
  // Each layout has a branch of its own, so that the block's address waits for no load. The rare
  // object with padding before its count word takes the slow way.
  if (instance.isPacked()) {
    if (isPlain(Count(instance.isa)))
      return free(object);
  } else if (LIKELY(!mayHaveSideWord(object))) {
    if (LIKELY(instance.hasWordBefore()) && isPlain(wordBefore(object).load(), ISA_CLASS_MASK))
      return free(&wordBefore(object));
    if (!instance.hasWordBefore() && isPlain(Count(0)))
      return free(object);
  }
  disposeSlowly(object);
}

} // namespace herald

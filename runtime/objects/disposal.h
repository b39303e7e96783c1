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
  return reinterpret_cast<char *>(&word) - word.load().bits(kPaddingMask);
}

void disposeSlowly(id object);

// Returns when no instance of the class, though disposed of, is still in use by a weak load.
void awaitDeferredDisposals(Class cls) EXCLUDES(modelLock);
// Forgets such instances in the child of a fork, where those loads never end.
void abandonDeferredDisposals() REQUIRES(modelLock);

// Destroys the object and frees it.
[[gnu::always_inline]] inline void dispose(const Instance &instance) {
  id object = instance.object;
  constexpr uintptr_t kSideData = kWeaklyReferenced | kHasAssociations | kSpilled;
  if (UNLIKELY(instance.flags & (kDestructors | kMetaclass) || mayHaveSideWord(object)))
    return disposeSlowly(object);
  // The rare object with padding before its count word takes the slow way too.
  bool hasWordBefore = instance.flags & kCountBeforeObject;
  if (hasWordBefore ? UNLIKELY(instance.isPacked()) ||
                          UNLIKELY(wordBefore(object).load().bits(kSideData | kPaddingMask))
                    : UNLIKELY(Count(instance.isa).bits(kSideData)))
    return disposeSlowly(object);
  free(hasWordBefore ? static_cast<void *>(&wordBefore(object)) : object);
}

} // namespace herald

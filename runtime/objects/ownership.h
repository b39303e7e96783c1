// Retaining and releasing, which honour a class's own -retain and -release.
#pragma once

#include "dispatch/initialize.h"
#include "model/realize.h"
#include "objects/count_place.h"

namespace herald {

[[gnu::noinline]] id retainSlowly(id object);
[[gnu::noinline]] void releaseSlowly(id object);
// Follows a removeOwner() that left no extra owner in the word.
[[gnu::noinline]] void finishRelease(id object, AtomicWord &word, uintptr_t before);

[[gnu::always_inline]] inline id retain(id object) {
  if (UNLIKELY(isTaggedOrNil(object)))
    return object;
  return Instance(object).withCountWord(
      kStockCounts, [object](AtomicWord &word) ALWAYS_INLINE { return addOwner(object, word); },
      retainSlowly);
}

[[gnu::noinline]] void releaseWithHints(id object, AtomicWord &word);

[[gnu::always_inline]] inline void releaseWith(id object, AtomicWord &word) {
  if (UNLIKELY(race_detector::needsHints()))
    return releaseWithHints(object, word);
  uintptr_t before = removeOwner(word);
  if (extraOwners(before) <= 0)
    finishRelease(object, word, before);
}

[[gnu::always_inline]] inline void release(id object) {
  if (UNLIKELY(isTaggedOrNil(object)))
    return;
  Instance(object).withCountWord(
      kStockCounts, [object](AtomicWord &word) ALWAYS_INLINE { releaseWith(object, word); },
      releaseSlowly);
}

// +initialize must not start under a references lock. This gives the class to prepare, with the
// lock dropped, before the object is retained under it; or Nil. A class whose +initialize this
// thread is running never looks ready, so the caller passes the one that it prepared last.
inline Class classToPrepare(id object, Class prepared) {
  if (isTaggedOrNil(object))
    return nullptr;
  Instance instance(object);
  bool isReady = instance.flags & (kStockCounts | kInitialized) || instance.cls() == prepared;
  return LIKELY(isReady) ? nullptr : instance.cls();
}

inline void prepare(Class cls) {
  realize(cls);
  initialize(cls);
}

// Retains what load() gives under the references lock of the address.
template <typename Load> id loadAndRetain(const void *address, Load load) {
  for (Class prepared = nullptr;; prepare(prepared)) {
    ReferenceGuard guard(address);
    id object = load();
    prepared = classToPrepare(object, prepared);
    if (LIKELY(!prepared))
      return retain(object);
  }
}

} // namespace herald

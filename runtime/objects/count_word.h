// The count word: one algorithm for every reference count, wherever it is kept.
//
//   bits 63..50  the owners beyond the first, signed
//   bit  49      more are in the spill table
//   bit  48      the last owner has let go
//   bits 47..3   the home's own: the class in an isa, a block's flags, the size of a prefix
//   bits 2, 1    the object has associations; weak references
//   bit  0       in an isa: that it is packed like this
//
// A retain or release is one unconditional atomic add, and looks at the result afterwards. The
// field spills at half its range, which leaves room for 4,096 threads that have added and not yet
// looked.
#pragma once

#include "model/object.h"

namespace herald {

constexpr uintptr_t kPackedIsa = 1;
constexpr uintptr_t kWeaklyReferenced = 2;
constexpr uintptr_t kHasAssociations = 4;
constexpr uintptr_t kDying = uintptr_t{1} << 48;
constexpr uintptr_t kSpilled = uintptr_t{1} << 49;
constexpr unsigned kCountShift = 50;
constexpr uintptr_t kOneOwner = uintptr_t{1} << kCountShift;
constexpr intptr_t kSpillThreshold = 4096;

inline intptr_t extraOwners(uintptr_t word) { return static_cast<intptr_t>(word) >> kCountShift; }

// Between the last release and its marking of the word, the field is negative.
inline bool isDying(uintptr_t word) {
  return (word & kDying) || (extraOwners(word) < 0 && !(word & kSpilled));
}

id spillOwners(id object, AtomicWord &word);

// Returns the object, which lets the rare call be a tail call.
inline id addOwner(id object, AtomicWord &word) {
  // Relaxed: the caller is an owner already, so nothing can be destroyed meanwhile.
  if (UNLIKELY(extraOwners(word.fetch_add(kOneOwner, std::memory_order_relaxed)) >=
               kSpillThreshold))
    return spillOwners(object, word);
  return object;
}

// Fails for a dying object.
inline bool tryToAddOwner(AtomicWord &word) {
  uintptr_t seen = word.load(std::memory_order_relaxed);
  do {
    if (UNLIKELY(isDying(seen)))
      return false;
  } while (!word.compare_exchange_weak(seen, seen + kOneOwner, std::memory_order_relaxed));
  if (UNLIKELY(extraOwners(seen) >= kSpillThreshold))
    spillOwners(nullptr, word);
  return true;
}

// Returns the word as it was. If extraOwners() of that is not positive, wasLastOwner() must follow.
inline uintptr_t removeOwner(AtomicWord &word) {
  // Release and acquire: whoever destroys the object sees what every other owner wrote.
  return word.fetch_sub(kOneOwner, std::memory_order_acq_rel);
}

bool wasLastOwnerSlowly(id object, AtomicWord &word, uintptr_t before);

// One owner, nothing spilled, and not yet dying.
inline bool isPlainLastRelease(uintptr_t before) { return before < kDying; }

// A plain store will do: nobody else may add an owner or a mark, and those who try see a negative
// field.
inline void markDying(AtomicWord &word, uintptr_t before) {
  word.store(before | kDying, std::memory_order_relaxed);
}

// If so, the object is now marked as dying.
inline bool wasLastOwner(id object, AtomicWord &word, uintptr_t before) {
  if (UNLIKELY(!isPlainLastRelease(before)))
    return wasLastOwnerSlowly(object, word, before);
  race_detector::acquired(&word);
  markDying(word, before);
  return true;
}

inline bool dropOwner(id object, AtomicWord &word) {
  race_detector::releasing(&word);
  uintptr_t before = removeOwner(word);
  return extraOwners(before) <= 0 && wasLastOwner(object, word, before);
}

// 0 for a dying object.
size_t countOwners(AtomicWord &word);

// For an object that is destroyed while it has spilled owners.
void forgetSpilledOwners(AtomicWord &word);

} // namespace herald

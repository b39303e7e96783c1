// Retaining and releasing, which honour a class's own -retain and -release.
#pragma once

#include "model/realize.h"
#include "objects/count_place.h"
#include "objects/pins.h"

#include <objc/objc-arc.h>

namespace herald {

// blocks/ defines these two, since a block is retained and released as any object is.
id copyBlock(id block);
void disposeOfBlock(id block);

[[gnu::noinline]] id retainSlowly(id object);
[[gnu::noinline]] void releaseSlowly(id object);

[[gnu::always_inline]] inline id retain(id object) {
  if (UNLIKELY(isTaggedOrNil(object)))
    return object;
  return Instance(object).withCountWord(
      kStockCounts, [object](CountWord &word) ALWAYS_INLINE { return word.addOwner(object); },
      retainSlowly);
}

// Deallocates an object whose last owner has let go.
void endLife(id object);

[[gnu::always_inline]] inline void release(id object) {
  if (UNLIKELY(isTaggedOrNil(object)))
    return;
  Instance(object).withCountWord(
      kStockCounts, [object](CountWord &word) ALWAYS_INLINE { word.removeOwner<endLife>(object); },
      releaseSlowly);
}

// Retains an object under a pin, and unlocks the stripe.
id retainPinned(Stripe &stripe, id object);

// Retains an object that was found under the guard's lock. It may give the lock up to do so.
[[gnu::always_inline]] inline id retainFound(ReferenceGuard &guard, id object) {
  if (UNLIKELY(isTaggedOrNil(object)))
    return object;
  Instance instance(object);
  // Retaining a stack block may copy it, and so run the program's code.
  constexpr uint16_t kBlockOffHeap = kBlock | kImmortal;
  if (UNLIKELY(!(instance.flags & kStockCounts) ||
               (instance.flags & kBlockOffHeap) == kBlockOffHeap))
    return retainPinned(guard.handOver(), object);
  CountWord *word = instance.countWord();
  return word ? word->addOwner(object) : object;
}

// Releases an object that was taken out under the references lock of this address.
[[gnu::always_inline]] inline void releaseTaken(const void *address, id object) {
  if (!Pin::leaveChore(stripeOf(address), object, objc_release))
    release(object);
}

} // namespace herald

// object_setClass, which must keep the object's count where its new class will look for it.
#include "dispatch/initialize.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "model/traits.h"
#include "objects/count_place.h"
#include "support/report.h"

namespace herald {
namespace {

Class overwriteIsa(id object, uintptr_t isa) {
  Class previous = classOfUntagged(object);
  // Release: pairs with the loads of the messengers and of Instance, which depend on the isa.
  isaWordOf(object).store(isa, std::memory_order_release);
  return previous;
}

// Says whether the object lies in a caller's stack frame. GNUstep's Foundation makes strings there
// by setting the class of uninitialized memory, whose old word may be anything.
bool liesOnStack(id object) {
  constexpr uintptr_t kDeepestFrame = uintptr_t{64} * 1024;
  return bitsOf(object) - reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) < kDeepestFrame;
}

// Says whether the word that a GNU dialect's class is to replace is an isa whose count matters. It
// reads nothing through the word until it has found that class.
bool isRealIsa(id object, uintptr_t isa) {
  // A stack is full of stale class pointers, but not of packed ones.
  if (!(isa & kPackedIsa) && (!hasMixedCountPlaces() || liesOnStack(object)))
    return false;
  Class candidate = classInIsa(isa);
  LockGuard guard(modelLock);
  if (findKnownClass(candidate))
    return isRealized(candidate);
  bool found = false;
  if (!liesOnStack(object))
    forEachRealizedClass([&](Class cls) { found |= cls == candidate; });
  return found;
}

// Says whether the class does anything with a count. A Foundation's zombies only forward messages.
bool mayCountOrFree(Class cls) {
  return !cls->has(kImmortal) && (cls->has(kStockCounts) || findMethod(cls, selectors.release));
}

[[gnu::noinline]] Class setClassSlowly(id object, Class cls) {
  if (isTaggedOrNil(object))
    return object ? visibleClassOf(object) : nullptr;
  // The GNU runtimes store Nil, and objc4 crashes.
  if (!cls)
    return processDialect().packsIsa ? visibleClassOf(object) : overwriteIsa(object, 0);
  bool packsIsa = realize(cls).dialect->packsIsa;
  if (packsIsa)
    initialize(cls);
  uintptr_t isa = isaWordOf(object).load(std::memory_order_relaxed);
  if (!isa)
    return overwriteIsa(object, packsIsa ? firstIsaFor(cls) : bitsOf(asObject(cls)));
  if (!packsIsa && !isRealIsa(object, isa))
    return overwriteIsa(object, bitsOf(asObject(cls)));
  // A packed isa shows where the count is, so it serves a class of any dialect.
  if (isa & kPackedIsa)
    return wordInIsa(object).exchangeClass(cls);

  Class previous = classInIsa(isa);
  if ((previous->flags() ^ cls->flags()) & kCountBeforeObject && previous->has(kRealized) &&
      mayCountOrFree(cls))
    fatal("cannot change the class of %p from %s (%s's dialect) to %s (%s's dialect): they keep "
          "their counts in different places. Choose a class with the same root.",
          static_cast<void *>(object), nameOf(previous), previous->data().dialect->name,
          nameOf(cls), cls->data().dialect->name);
  return overwriteIsa(object, bitsOf(asObject(cls)));
}

} // namespace
} // namespace herald

using namespace herald;

Class object_setClass(id object, Class cls) {
  if (isTaggedOrNil(object) || UNLIKELY(!cls))
    return setClassSlowly(object, cls);
  constexpr uint16_t kReadyGnuClass = kGnuRecord | kRealized;
  // GNUstep's Foundation marks an object that it is about to free with 0xdeadface.
  if (isTagged(asObject(cls)) ||
      LIKELY((cls->flags() & kReadyGnuClass) == kReadyGnuClass &&
             !wordInIsa(object).load().bits(kPackedIsa) && !hasMixedCountPlaces()))
    return overwriteIsa(object, bitsOf(asObject(cls)));
  return setClassSlowly(object, cls);
}

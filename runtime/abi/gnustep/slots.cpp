// libobjc2's lookups, which return a method in a slot.
#include "abi/gnu/lookup.h"
#include "abi/gnu/thread_state.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "support/initialized.h"

namespace herald::gnustep {

using namespace gnu;

namespace {

// Does what objc_msg_lookup does, but may replace a receiver that has no method with its proxy.
inline IMP lookUpOrRedirect(id &receiver, SEL sel) {
  for (;;) {
    if (IMP imp = lookUpForCaller(receiver, sel); LIKELY(imp))
      return imp;
    id original = receiver;
    IMP imp = answerMissForCaller(receiver, sel, SendKind::Plain);
    if (receiver == original)
      return imp;
  }
}

// Returns the thread's own slot, filled in. The method is null for code that forwards.
objc_slot *inSlot(IMP imp, SEL sel, Method method = nullptr) {
  objc_slot &threadSlot = threadState().slot;
  threadSlot.types = method ? method_getTypeEncoding(method) : sel_getType_np(sel);
  threadSlot.method = imp;
  threadSlot.selector = sel;
  return &threadSlot;
}

// A signal handler's send could overwrite the thread's slot before compiled code has read it, so
// each pair of a name and a method's code has one of its own. Forwarding may make new code without
// end, and does not. A slot names no class, since it outlives one that is disposed of.
struct LastingSlot : objc_slot {
  SEL key;
  LastingSlot *next;
};

// Making a slot takes no lock and calls no malloc, since a signal handler may do it. Only the pages
// in use take memory, and once all the slots are taken the thread's own serves.
constexpr size_t kLastingSlots = 32768;
constinit LastingSlot lastingSlots[kLastingSlots]{};
constinit std::atomic<size_t> takenSlots = 0;
constinit std::atomic<LastingSlot *> slotLists[kLastingSlots / 2];

// Returns the list that holds the slot for this code and interned selector, if there is one.
std::atomic<LastingSlot *> &slotListOf(IMP imp, SEL key) {
  size_t hash = AddressHash()(reinterpret_cast<uintptr_t>(imp) + reinterpret_cast<uintptr_t>(key));
  return slotLists[hash % std::size(slotLists)];
}

// Returns the lasting slot for this code and interned selector, or null.
LastingSlot *findLastingSlot(IMP imp, SEL key) {
  // Acquire: pairs with the exchange in makeSlot(), and so shows every slot of the list.
  LastingSlot *slot = slotListOf(imp, key).load(std::memory_order_acquire);
  while (slot && UNLIKELY(slot->method != imp || slot->key != key))
    slot = slot->next;
  return slot;
}

// Makes the lasting slot for what a lookup in the class gave, or fills in the thread's own. Two
// threads may each make one for the same method, which does no harm.
[[gnu::noinline]] objc_slot *makeSlot(IMP imp, Class cls, SEL sel) {
  SEL key = sel ? interned(sel) : nullptr;
  Method method = key && cls && cls->has(kRealized) ? findMethod(cls, key) : nullptr;
  size_t index = method ? takenSlots++ : kLastingSlots;
  if (index >= kLastingSlots)
    return inSlot(imp, sel, method);
  LastingSlot &slot = lastingSlots[index];
  slot.types = method_getTypeEncoding(method);
  slot.method = imp;
  slot.selector = isPermanent(sel) ? sel : key;
  slot.key = key;
  // Release, by default: pairs with the acquire in findLastingSlot().
  while (!slotListOf(imp, key).compare_exchange_weak(slot.next, &slot)) {
  }
  return &slot;
}

// Returns the slot of a message that the code answers. classToSearch() gives the class that was
// searched, and is called only for a new slot.
template <typename GiveClass>
objc_slot *slotFor(id receiver, SEL sel, IMP imp, GiveClass classToSearch) {
  // Version 1 tells the caller that the answer for nil never changes.
  static constinit objc_slot nilSlot = {nullptr, nullptr, nullptr, 1, _herald_returnZero, nullptr};
  if (UNLIKELY(!receiver))
    return &nilSlot;
  objc_slot *slot = LIKELY(sel) ? findLastingSlot(imp, interned(sel)) : nullptr;
  return LIKELY(slot) ? slot : makeSlot(imp, classToSearch(), sel);
}

// Returns the code in the newer form of slot, which is the thread's own.
objc_slot2 *inSlot2(IMP imp) {
  return reinterpret_cast<objc_slot2 *>(&inSlot(imp, nullptr)->method);
}

// Returns the version of the methods. It is read before a lookup, so that a change during that
// leaves the caller with an old version.
uint64_t currentVersion() {
  // Acquire: pairs with the release that advances it, in model/cache_upkeep.cpp.
  return std::atomic_ref(objc_method_cache_version).load(std::memory_order_acquire);
}

} // namespace
} // namespace herald::gnustep

using namespace herald;
using namespace herald::gnu;
using namespace herald::gnustep;

IMP objc_msg_lookup2(id *receiver, SEL sel) { return lookUpOrRedirect(*receiver, sel); }

objc_slot *objc_msg_lookup_sender(id *receiver, SEL sel, id) {
  IMP imp = lookUpOrRedirect(*receiver, sel);
  return slotFor(*receiver, sel, imp, [receiver] { return classOf(*receiver); });
}

objc_slot *objc_slot_lookup_super(objc_super *target, SEL sel) {
  IMP imp = objc_msg_lookup_super(target, sel);
  return slotFor(target->receiver, sel, imp, [target] { return target->super_class; });
}

objc_slot2 *objc_slot_lookup_super2(objc_super *target, SEL sel) {
  return inSlot2(objc_msg_lookup_super(target, sel));
}

objc_slot2 *objc_slot_lookup_version(id *receiver, SEL sel, uint64_t *outVersion) {
  id original = *receiver;
  uint64_t version = currentVersion();
  IMP imp = objc_msg_lookup2(receiver, sel);
  Method method =
      original && *receiver == original ? class_getInstanceMethod(classOf(original), sel) : nullptr;
  giveResult(outVersion, method ? version : 0);
  return method ? reinterpret_cast<objc_slot2 *>(method) : inSlot2(imp);
}

objc_slot2 *objc_get_slot2(Class cls, SEL sel, uint64_t *outVersion) {
  giveResult(outVersion, currentVersion());
  return reinterpret_cast<objc_slot2 *>(class_getInstanceMethod(cls, sel));
}

objc_slot *objc_get_slot(Class cls, SEL sel) {
  Method method = class_getInstanceMethod(cls, sel);
  return method ? inSlot(method->code(), sel, method) : nullptr;
}

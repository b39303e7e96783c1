// libobjc2's lookups, which return a method in a slot.
#include "abi/gnu/lookup.h"
#include "abi/gnu/thread_state.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "model/realize.h"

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

objc_slot *inSlot(IMP imp, SEL sel, Method method = nullptr) {
  objc_slot &threadSlot = threadState().slot;
  threadSlot.owner = method ? method->owner : nullptr;
  threadSlot.types = method_getTypeEncoding(method);
  threadSlot.method = imp;
  threadSlot.selector = sel;
  return &threadSlot;
}

// A signal handler's send could overwrite the thread's slot before compiled code has read it, so
// each method has one of its own. Forwarding may make new code without end, and does not.
struct LastingSlot : objc_slot {
  size_t hash() const { return AddressHash()(reinterpret_cast<void *>(method)); }
};
constinit SharedIndex<LastingSlot> lastingSlots;

LastingSlot *findLastingSlot(IMP imp) {
  return lastingSlots.find(AddressHash()(reinterpret_cast<void *>(imp)),
                           [imp](const LastingSlot &slot) { return slot.method == imp; });
}

[[gnu::noinline]] objc_slot *makeSlot(IMP imp, Class cls, SEL sel) {
  if (!cls || !cls->has(kRealized) || !findMethod(cls, interned(sel)))
    return inSlot(imp, sel);
  LockGuard guard(modelLock);
  LastingSlot *slot = findLastingSlot(imp);
  if (!slot) {
    slot = create<LastingSlot>();
    slot->method = imp;
    lastingSlots.add(slot);
  }
  return slot;
}

objc_slot2 *inSlot2(IMP imp) {
  return reinterpret_cast<objc_slot2 *>(&inSlot(imp, nullptr)->method);
}

// Before the lookup, so that a change during it leaves the caller with an old version.
uint64_t currentVersion() {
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
  objc_slot *slot = findLastingSlot(imp);
  return LIKELY(slot) ? slot : makeSlot(imp, *receiver ? classOf(*receiver) : nullptr, sel);
}

objc_slot *objc_slot_lookup_super(objc_super *target, SEL sel) {
  IMP imp = objc_msg_lookup_super(target, sel);
  objc_slot *slot = findLastingSlot(imp);
  return LIKELY(slot) ? slot : makeSlot(imp, target->super_class, sel);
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
  if (outVersion)
    *outVersion = method ? version : 0;
  return method ? reinterpret_cast<objc_slot2 *>(method) : inSlot2(imp);
}

objc_slot2 *objc_get_slot2(Class cls, SEL sel, uint64_t *outVersion) {
  if (outVersion)
    *outVersion = currentVersion();
  return reinterpret_cast<objc_slot2 *>(class_getInstanceMethod(cls, sel));
}

objc_slot *objc_get_slot(Class cls, SEL sel) {
  Method method = class_getInstanceMethod(cls, sel);
  return method ? inSlot(method->code(), method_getName(method), method) : nullptr;
}

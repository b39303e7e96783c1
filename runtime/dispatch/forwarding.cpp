#include "dispatch/forwarding.h"

#include "dispatch/lookup.h"
#include "model/realize.h"
#include "support/errno_keeper.h"
#include "support/report.h"
#include "support/tool_interface.h"

namespace herald {

static constinit std::atomic<IMP> plainHandler = nullptr;
static constinit std::atomic<IMP> stretHandler = nullptr;
static constinit std::atomic<IMP (*)(id, SEL)> forwardLookup = nullptr;

[[noreturn]] static void reportUnrecognized(id receiver, SEL sel) {
  Class cls = classOf(receiver);
  fatal("%c[%s %s]: unrecognized selector sent to %s %p", signOf(cls), nameOf(cls),
        sel_getName(sel), cls->has(kMetaclass) ? "class" : "instance",
        static_cast<void *>(receiver));
}

IMP forwardToTarget(id &receiver, SEL sel, SendKind kind) {
  if (!hasMethod(receiver, selectors.forwardingTarget))
    return nullptr;
  id target = send(receiver, selectors.forwardingTarget, sel);
  if (!target || target == receiver)
    return nullptr;
  receiver = target;
  return messengerFor(kind);
}

IMP forwardHandlerFor(SendKind kind) {
  // Acquire: pairs with objc_setForwardHandler, so the handler sees what was set up for it.
  return (isStret(kind) ? stretHandler : plainHandler).load(std::memory_order_acquire);
}

IMP forward(id &receiver, SEL sel, SendKind kind) {
  if (!receiver)
    return _herald_returnZero;

  ErrnoKeeper keeper;
  const ClassData &data = realize(classForSend(receiver, sel));
  if (data.zombieOf) {
    tellTools(toolHooks.didMessageZombie, receiver);
    fatal("-[%s %s]: message sent to deallocated instance %p. Something released it too often, or "
          "kept it without retaining it.",
          data.zombieOf, sel_getName(sel), static_cast<void *>(receiver));
  }
  if (IMP imp = data.dialect->forward(receiver, sel, kind))
    return imp;
  // Acquire: pairs with objc_setForwardLookup_np, so the function sees what was set up for it.
  auto *lookUp = forwardLookup.load(std::memory_order_acquire);
  if (lookUp && hasMethod(receiver, selectors.forwardInvocation))
    if (IMP imp = lookUp(receiver, sel))
      return imp;
  if (hasMethod(receiver, selectors.doesNotRecognize))
    send<void>(receiver, selectors.doesNotRecognize, sel);
  reportUnrecognized(receiver, sel);
}

// _objc_msgForward calls this with every argument register saved, and jumps to the result.
extern "C" IMP _herald_forwardForMessenger(id *receiver, SEL sel, bool stret) {
  return forward(*receiver, sel, stret ? SendKind::Stret : SendKind::Plain);
}

} // namespace herald

void objc_setForwardHandler(void *handler, void *stretHandler) {
  // Release, twice: pairs with forwardHandlerFor().
  herald::plainHandler.store(reinterpret_cast<IMP>(handler), std::memory_order_release);
  herald::stretHandler.store(reinterpret_cast<IMP>(stretHandler), std::memory_order_release);
}

void objc_setForwardLookup_np(IMP (*lookUp)(id, SEL)) {
  // Release: pairs with forward().
  herald::forwardLookup.store(lookUp, std::memory_order_release);
}

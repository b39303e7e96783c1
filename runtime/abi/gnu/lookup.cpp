#include "abi/gnu/lookup.h"

#include "abi/gnu/dialect.h"
#include "model/realize.h"
#include "support/errno_keeper.h"

namespace herald::gnu {

IMP answerMissForCaller(id &receiver, SEL sel, SendKind kind) {
  ErrnoKeeper keeper;
  // Without a Foundation's hooks, forwarding waits for the call, when it has the arguments.
  // So does the report of a zombie.
  const ClassData &data = realize(classOf(receiver));
  const GnuDialect *dialect = GnuDialect::of(data);
  IMP imp = dialect && !data.zombieOf ? dialect->askForwardHooks(receiver, sel, kind) : nullptr;
  return imp ? imp : forwarderFor(sel);
}

// objc_msg_lookup comes here when its probes find no method.
extern "C" IMP _herald_lookUpForCaller(id receiver, SEL sel) {
  if (IMP imp = lookUpForCaller(receiver, sel))
    return imp;
  // The caller will pass its own receiver, so a proxy is of no use.
  id target = receiver;
  IMP imp = answerMissForCaller(target, sel, SendKind::Plain);
  return target == receiver ? imp : answerMissForCaller(receiver, sel, SendKind::Super);
}

// objc_msg_lookup_super comes here when its probes find no method.
extern "C" IMP _herald_lookUpSuperForCaller(objc_super *target, SEL sel) {
  if (!target->receiver)
    return _herald_returnZero;
  IMP imp = lookUpOrNull(target->super_class, sel, kSendOptions, target->receiver);
  return imp ? imp : answerMissForCaller(target->receiver, sel, SendKind::Super);
}

} // namespace herald::gnu

#include "abi/gnu/dialect.h"

#include "abi/gnu/thread_state.h"
#include "abi/gnu/type_layout.h"
#include "dispatch/forwarding.h"
#include "model/hierarchy.h"
#include "model/object.h"
#include "objects/count_place.h"
#include "objects/pools.h"
#include "support/name.h"

#include <objc/hooks.h>

// Executables copy these, so they are always reached through the global offset table.
Class (*_objc_lookup_class)(const char *);
void (*_objc_load_callback)(Class, objc_category *);
IMP (*__objc_msg_forward2)(id, SEL);
IMP (*__objc_msg_forward)(SEL);

// libdispatch calls these round each job, if they are set. Without it they have no address.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] extern void *(*_dispatch_begin_NSAutoReleasePool)();
[[gnu::weak, gnu::visibility("default")]] extern void (*_dispatch_end_NSAutoReleasePool)(void *);
}

namespace herald::gnu {

// A method is stock if the class that supplies it has a marker method too.
bool GnuDialect::hasStockMethods(Class cls, MethodGroup group) const {
  // A class with no such method does not mind, unless it is a proxy or a zombie.
  auto forwards = [cls] { return findMethod(cls, selectors.forwardInvocation) != nullptr; };
  auto isMarked = [&](SEL key) {
    Method method = findMethod(cls, key);
    if (!method)
      return group == kCountMethods && !forwards();
    Class owner = method->owner;
    return group == kCountMethods
               ? owner->data().findOwnMethod(selectors.stockCountsMarker) != nullptr
               : owner->data().nonMeta->isa->data().findOwnMethod(selectors.stockAllocMarker) !=
                     nullptr;
  };
  switch (group) {
  case kCountMethods:
    return cls->has(kMetaclass) || (isMarked(selectors.retain) && isMarked(selectors.release) &&
                                    isMarked(selectors.autorelease));
  case kAllocMethods:
    return isMarked(selectors.alloc) &&
           (isMarked(selectors.allocWithZone) || !findMethod(cls, selectors.allocWithZone));
  case kInitMethod:
    return isMarked(selectors.init);
  default:
    return !findMethod(cls, selectors.dealloc) && !forwards();
  }
}

// String literals lie in an image, with no count word before them.
bool GnuDialect::isImmortal(const char *className) const {
  return isSameText(className, "NSConstantString") || isSameText(className, "NXConstantString");
}

bool GnuDialect::allowsWeakReference(id object) const {
  return !Instance(object).hasOurWord() || !_objc_rootIsDeallocating(object);
}

// Asking and then retaining is two steps, and a last release could come between. If the class
// leaves the counting itself to the runtime, holding that count across both shuts it out.
bool GnuDialect::retainForWeakLoad(id object) const {
  bool holdsCount = Instance(object).hasOurWord();
  if (holdsCount && !_objc_rootTryRetain(object))
    return false;
  bool isAlive = isAliveForWeakLoad(object);
  if (isAlive)
    send(object, selectors.retain);
  if (holdsCount)
    _objc_rootRelease(object);
  return isAlive;
}

// A GNU root class's -autorelease ends in objc_autorelease, so this call may well come from that
// method. As libobjc2 does, it risks the message only in a program that has no pools yet.
id GnuDialect::autorelease(id object) const {
  if (hasPushedPool() || processDialect().foreignPools() ||
      threadState().beingSentAutorelease == object)
    return _objc_rootAutorelease(object);
  id outer = std::exchange(threadState().beingSentAutorelease, object);
  id result = send(object, selectors.autorelease);
  threadState().beingSentAutorelease = outer;
  return result;
}

// libobjc2 ignores a small owner and an unknown policy. Its getter retains every value that is
// owned.
bool GnuDialect::adaptAssociation(id object, objc_AssociationPolicy &policy) const {
  switch (policy & ~_OBJC_ASSOCIATION_SYSTEM_OBJECT) {
  case OBJC_ASSOCIATION_RETAIN_NONATOMIC:
  case OBJC_ASSOCIATION_COPY_NONATOMIC:
    policy |= OBJC_ASSOCIATION_RETAIN;
    [[fallthrough]];
  case OBJC_ASSOCIATION_ASSIGN:
  case OBJC_ASSOCIATION_RETAIN:
  case OBJC_ASSOCIATION_COPY:
    return !isTagged(object);
  default:
    return false;
  }
}

IMP GnuDialect::forward(id &receiver, SEL sel, SendKind kind) const {
  IMP imp = hasForwardHooks() ? askForwardHooks(receiver, sel, kind)
                              : forwardToTarget(receiver, sel, kind);
  if (!imp)
    imp = forwardHandlerFor(kind);
  return imp ? imp : lastResort(receiver, sel, kind);
}

// The hooks are asked with no receiver, as the original runtimes ask them.
IMP GnuDialect::forwarderFor(SEL sel) const {
  id receiver = nullptr;
  IMP imp = askForwardHooks(receiver, sel, SendKind::Super);
  return imp ? imp : gnu::forwarderFor(sel);
}

void GnuDialect::didSettleProcess() const {
  if (!&_dispatch_begin_NSAutoReleasePool || !&_dispatch_end_NSAutoReleasePool)
    return;
  _dispatch_begin_NSAutoReleasePool = objc_autoreleasePoolPush;
  _dispatch_end_NSAutoReleasePool = objc_autoreleasePoolPop;
}

Class GnuDialect::supplyMissingClass(const char *name) const {
  return _objc_lookup_class ? _objc_lookup_class(name) : nullptr;
}

void GnuDialect::didLoad(Class cls, const void *category) const {
  if (_objc_load_callback)
    _objc_load_callback(cls, static_cast<objc_category *>(const_cast<void *>(category)));
}

IMP forwarderFor(SEL sel) {
  const char *types = sel_getType_np(sel);
  if (!types)
    types = sel_getType_np(sel_getTypedSelector(nameOf(sel)));
  return types && isReturnedInMemory(types) ? _objc_msgForward_stret : _objc_msgForward;
}

} // namespace herald::gnu

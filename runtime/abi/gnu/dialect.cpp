#include "abi/gnu/dialect.h"

#include "abi/gnu/type_layout.h"
#include "abi/gnu/typed_selectors.h"
#include "dispatch/forwarding.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"
#include "objects/ownership.h"

#include <algorithm>
#include <objc/hooks.h>

static IMP runMethodAnyway(Class, SEL, objc_slot2 *found) { return found->method; }

// Executables copy these, so they are always reached through the global offset table.
Class (*_objc_lookup_class)(const char *);
void (*_objc_load_callback)(Class, objc_category *);
id (*objc_proxy_lookup)(id, SEL);
IMP (*__objc_msg_forward2)(id, SEL);
objc_slot *(*__objc_msg_forward3)(id, SEL);
IMP (*__objc_msg_forward)(SEL);
IMP (*_objc_selector_type_mismatch2)(Class, SEL, objc_slot2 *) = runMethodAnyway;
objc_slot *(*_objc_selector_type_mismatch)(Class, SEL, objc_slot *);
id (*_objc_weak_load)(id);

namespace herald::gnustep {
namespace {

constinit std::atomic<objc_get_unknown_class_handler> unknownClassHandler = nullptr;
constinit std::atomic<bool> foundationHasAppleAbi = false;

constexpr FamilyRules kRules = {
    .name = "GNUstep",
    .countsBeforeObject = true,
    .shortcutsAwaitInitialize = false,
    .reportsUseOfDyingObjects = false,
    .roundsInstanceSize = false,
    .inheritsConformance = true,
    .poolsLoadMethods = false,
    .copiesWithoutZone = true,
    .autoreleaseCallsRuntime = true,
    .poolTokensAreReusable = true,
    .weakVariablesCanMove = true,
    .retainCopiesStackBlocks = true,
};

// A class that says that it leaves counting to the runtime has had its instances made by it.
bool hasCountWord(id object) {
  return findMethod(classOfUntagged(object), selectors.stockCountsMarker) != nullptr;
}

IMP askForwardHooks(id receiver, SEL sel) {
  if (__objc_msg_forward2)
    if (IMP imp = __objc_msg_forward2(receiver, sel))
      return imp;
  if (__objc_msg_forward3)
    if (objc_slot *slot = __objc_msg_forward3(receiver, sel))
      return slot->method;
  return __objc_msg_forward ? __objc_msg_forward(sel) : nullptr;
}

// GCC's runtime passes a frame of arguments here, but has no function left that can read one.
id sendOldForward(id receiver, SEL sel) {
  id *result = send<id *>(receiver, intern("forward::"), sel, nullptr);
  return result ? *result : nullptr;
}

class GnustepFamily final : public Family {
public:
  constexpr GnustepFamily() : Family(kRules) {}

  // A method is stock if the class that supplies it has a marker method too.
  bool hasStockMethods(Class cls, MethodGroup group) const override REQUIRES(modelLock) {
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

  // Literals have no word before them.
  bool isImmortal(const char *className) const override {
    return isSameText(className, "NSConstantString") || isSameText(className, "NXConstantString");
  }

  bool allowsWeakReference(id object) const override {
    return !hasCountWord(object) || !_objc_rootIsDeallocating(object);
  }

  // Asking and then retaining is two steps, and a last release could come between. Holding the
  // runtime's own count across both shuts it out.
  bool retainForWeakLoad(id object) const override {
    bool pins = hasCountWord(object);
    if (pins && !_objc_rootTryRetain(object))
      return false;
    bool isAlive = !_objc_weak_load || _objc_weak_load(object);
    if (isAlive)
      send(object, selectors.retain);
    // Without that -retain this may be the last owner, and -dealloc must not run under the lock.
    if (pins && isAlive)
      _objc_rootRelease(object);
    else if (pins)
      _objc_rootAutorelease(object);
    return isAlive;
  }

  // GCC's Foundation sets only a forwarding hook, and leaves resolving to the runtime. So does one
  // for Apple's ABI, whose users expect reflection to ask resolvers too.
  bool resolvesMisses() const override {
    return objc_proxy_lookup && !foundationHasAppleAbi.load(std::memory_order_relaxed);
  }

  bool answersMisses() const override {
    return objc_proxy_lookup || __objc_msg_forward2 || __objc_msg_forward3 || __objc_msg_forward;
  }

  IMP answerMiss(id &receiver, SEL sel, SendKind kind) const override {
    bool isToSuper = kind == SendKind::Super || kind == SendKind::SuperStret;
    id target = objc_proxy_lookup && !isToSuper ? objc_proxy_lookup(receiver, sel) : nullptr;
    if (target && target != receiver) {
      receiver = target;
      return messengerFor(kind);
    }
    // The same receiver means that a resolver claims to have added the method.
    IMP imp = target ? lookUpOrNull(classOf(receiver), sel, kRunInitialize) : nullptr;
    if (imp && imp != _objc_msgForward && imp != _objc_msgForward_stret)
      return imp;
    return askForwardHooks(receiver, sel);
  }

  IMP lastResort(id receiver) const override {
    return hasMethod(receiver, intern("forward::")) ? reinterpret_cast<IMP>(sendOldForward)
                                                    : nullptr;
  }

  IMP forwarderFor(SEL sel) const override { return gnustep::forwarderFor(sel); }

  IMP answerTypeMismatch(Class cls, SEL alias) const override {
    if (LIKELY(_objc_selector_type_mismatch2 == runMethodAnyway && !_objc_selector_type_mismatch))
      return nullptr;
    const char *types = SelectorRecord::of(alias).types;
    Method method = findMethod(cls, interned(alias));
    if (!types || !method || typesMatch(types, method->description.types))
      return nullptr;
    if (_objc_selector_type_mismatch) {
      objc_slot *slot = _objc_selector_type_mismatch(cls, alias, objc_get_slot(cls, alias));
      return slot ? slot->method : nullptr;
    }
    return _objc_selector_type_mismatch2
               ? _objc_selector_type_mismatch2(cls, alias, reinterpret_cast<objc_slot2 *>(method))
               : nullptr;
  }

  // A box round another language's exception throws that again in its own place.
  void willThrow(id object) const override {
    if (UNLIKELY(_objc_class_for_boxing_foreign_exception) && hasMethod(object, selectors.rethrow))
      send<void>(object, selectors.rethrow);
  }

  Class supplyMissingClass(const char *name) const override {
    if (objc_get_unknown_class_handler handler = unknownClassHandler)
      return handler(name);
    return _objc_lookup_class ? _objc_lookup_class(name) : nullptr;
  }

  void didLoad(Class cls, const void *category) const override {
    if (_objc_load_callback)
      _objc_load_callback(cls, static_cast<objc_category *>(const_cast<void *>(category)));
  }
};

constexpr GnustepFamily kFamily;

} // namespace

const Family &family() { return kFamily; }

const Family &adoptFamily() {
  processDialect.family.store(&kFamily, std::memory_order_relaxed);
  return kFamily;
}

IMP forwarderFor(SEL sel) {
  const char *types = sel_getType_np(sel);
  if (!types)
    types = sel_getType_np(sel_getTypedSelector(nameOf(sel)));
  return types && isReturnedInMemory(types) ? _objc_msgForward_stret : _objc_msgForward;
}

} // namespace herald::gnustep

using namespace herald;

// For the objc_family section of a Foundation that is compiled for Apple's ABI.
HERALD_EXPORT const Family *_herald_adoptGnustepFamily() {
  gnustep::foundationHasAppleAbi.store(true, std::memory_order_relaxed);
  return &gnustep::adoptFamily();
}

objc_get_unknown_class_handler
objc_setGetUnknownClassHandler(objc_get_unknown_class_handler handler) {
  return gnustep::unknownClassHandler.exchange(handler);
}

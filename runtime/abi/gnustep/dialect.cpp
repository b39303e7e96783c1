#include "abi/gnustep/dialect.h"

#include "abi/gnu/dialect.h"
#include "abi/gnu/typed_selectors.h"
#include "abi/gnustep/boxes.h"
#include "abi/gnustep/reflection.h"
#include "dispatch/forwarding.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"

#include <objc/hooks.h>

static IMP runMethodAnyway(Class, SEL, objc_slot2 *found) { return found->method; }

// Executables copy these, so they are always reached through the global offset table.
id (*objc_proxy_lookup)(id, SEL);
objc_slot *(*__objc_msg_forward3)(id, SEL);
IMP (*_objc_selector_type_mismatch2)(Class, SEL, objc_slot2 *) = runMethodAnyway;
objc_slot *(*_objc_selector_type_mismatch)(Class, SEL, objc_slot *);
id (*_objc_weak_load)(id);

namespace herald::gnustep {
namespace {

constexpr Rules kRules = {
    .name = "GNUstep",
    .packsIsa = false,
    .shortcutsAwaitInitialize = false,
    .reportsUseOfDyingObjects = false,
    .copiesWithoutZone = true,
    .accessorsAlwaysRetain = true,
    .gettersSendAutorelease = false,
    .copiesWholeSize = true,
    .instantiatesMetaclasses = false,
    .retainCopiesStackBlocks = true,
    .reusesPools = true,
    .notOwnerStatus = 1,
    .poolsLoadMethods = false,
    .reflection = &kReflection,
};

class GnustepDialect final : public gnu::GnuDialect {
public:
  constexpr GnustepDialect() : GnuDialect(kRules) {}

  const Format &rootFormat() const override { return format(); }

  bool countsBeforeInstancesOf(Class) const override { return true; }

  // GNUstep's Foundation asks the resolvers from its proxy hook.
  Resolving resolving() const override {
    return objc_proxy_lookup ? Resolving::Never : Resolving::Once;
  }

  IMP askForwardHooks(id &receiver, SEL sel, SendKind kind) const override {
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
    if (IMP hooked = __objc_msg_forward2 ? __objc_msg_forward2(receiver, sel) : nullptr)
      return hooked;
    objc_slot *slot = __objc_msg_forward3 ? __objc_msg_forward3(receiver, sel) : nullptr;
    return slot ? slot->method : nullptr;
  }

  // A program that has set a type-mismatch hook hears of each call site whose types are wrong.
  IMP intercept(Class cls, SEL sel) const override {
    if (LIKELY(_objc_selector_type_mismatch2 == runMethodAnyway && !_objc_selector_type_mismatch))
      return nullptr;
    const char *types = SelectorRecord::of(sel).types;
    Method method = findMethod(cls, interned(sel));
    if (!types || !method || gnu::typesMatch(types, method->description.types))
      return nullptr;
    if (_objc_selector_type_mismatch) {
      objc_slot *slot = _objc_selector_type_mismatch(cls, sel, objc_get_slot(cls, sel));
      return slot ? slot->method : nullptr;
    }
    return _objc_selector_type_mismatch2
               ? _objc_selector_type_mismatch2(cls, sel, reinterpret_cast<objc_slot2 *>(method))
               : nullptr;
  }

  // A box round another language's exception throws that again in its own place.
  void willThrow(id object) const override {
    if (hasMethod(object, selectors.rethrow))
      send<void>(object, selectors.rethrow);
  }

  bool takeBox(_Unwind_Exception *exception, id &box) const override {
    return gnustep::takeBox(exception, box);
  }

  bool copiesBlocksInVariables() const override { return true; }

private:
  bool hasForwardHooks() const override {
    return objc_proxy_lookup || __objc_msg_forward2 || __objc_msg_forward3;
  }

  // libobjc2 answers as nil would. The message is reported instead to a class that wants to hear of
  // it, and when its result is in memory, which nothing would fill in.
  IMP lastResort(id &receiver, SEL sel, SendKind kind) const override {
    if (isStret(kind) || hasMethod(receiver, selectors.doesNotRecognize))
      return nullptr;
    receiver = nullptr;
    const char *types = sel_getType_np(sel);
    return types && *types == _C_LNG_DBL ? reinterpret_cast<IMP>(+[] { return 0.0L; })
                                         : _herald_returnZero;
  }

  bool isAliveForWeakLoad(id object) const override {
    return !_objc_weak_load || _objc_weak_load(object);
  }
};

constexpr GnustepDialect kDialect;

} // namespace

const Dialect &dialect() { return kDialect; }

} // namespace herald::gnustep

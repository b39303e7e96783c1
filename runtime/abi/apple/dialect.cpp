// Apple's dialect, which is objc4's behaviour.
#include "abi/apple/format.h"
#include "abi/apple/reflection.h"
#include "dispatch/forwarding.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"

#include <algorithm>
#include <objc/objc-sync.h>

namespace herald::apple {

constinit Class builtInRoot = nullptr;

namespace {

constexpr Rules kRules = {
    .name = "Apple",
    .packsIsa = true,
    .shortcutsAwaitInitialize = true,
    .reportsUseOfDyingObjects = true,
    .copiesWithoutZone = false,
    .accessorsAlwaysRetain = false,
    .gettersSendAutorelease = false,
    .copiesWholeSize = false,
    .instantiatesMetaclasses = true,
    .retainCopiesStackBlocks = false,
    .reusesPools = false,
    .notOwnerStatus = OBJC_SYNC_NOT_OWNING_THREAD_ERROR,
    .poolsLoadMethods = true,
    .reflection = &kReflection,
};

class AppleDialect final : public Dialect {
public:
  constexpr AppleDialect() : Dialect(kRules) {}

  const Format &rootFormat() const override { return format(); }

  // Stock methods are those that the built-in NSObject was compiled with.
  bool hasStockMethods(Class cls, MethodGroup group) const override REQUIRES(modelLock) {
    auto areStock = [&](std::initializer_list<SEL> keys) {
      return std::ranges::all_of(keys, [&](SEL key) REQUIRES(modelLock) {
        Method method = findMethod(cls, key);
        return method && method->owner->data().nonMeta == builtInRoot &&
               !(method->owner->data().changedGroups & group);
      });
    };
    switch (group) {
    case kCountMethods:
      return areStock({selectors.retain, selectors.release, selectors.autorelease,
                       selectors.retainCount, selectors.tryRetain, selectors.isDeallocating,
                       selectors.allowsWeakReference, selectors.retainWeakReference});
    case kAllocMethods:
      return areStock({selectors.alloc, selectors.allocWithZone});
    default:
      return areStock({group == kInitMethod ? selectors.init : selectors.dealloc});
    }
  }

  bool allowsWeakReference(id object) const override {
    return ask(object, selectors.allowsWeakReference);
  }

  bool retainForWeakLoad(id object) const override {
    return ask(object, selectors.retainWeakReference);
  }

  id autorelease(id object) const override { return send(object, selectors.autorelease); }

  IMP forward(id &receiver, SEL sel, SendKind kind) const override {
    IMP imp = forwardToTarget(receiver, sel, kind);
    return imp ? imp : forwardHandlerFor(kind);
  }

private:
  // Sends a question whose answer is NO if the class has no method for it.
  static bool ask(id object, SEL question) {
    IMP imp = lookUpOrNull(classOf(object), question, kRunInitialize);
    return imp && call<BOOL>(imp, object, question);
  }
};

constexpr AppleDialect kDialect;

} // namespace

const Dialect &dialect() { return kDialect; }

} // namespace herald::apple

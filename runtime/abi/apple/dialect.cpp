// objc4's rules for objects.
#include "abi/apple/format.h"
#include "dispatch/lookup.h"
#include "model/hierarchy.h"

#include <algorithm>

namespace herald::apple {

constinit Class builtInRoot = nullptr;

namespace {

constexpr FamilyRules kRules = {
    .name = "objc4",
    .countsBeforeObject = false,
    .shortcutsAwaitInitialize = true,
    .reportsUseOfDyingObjects = true,
    .roundsInstanceSize = true,
    .inheritsConformance = false,
    .poolsLoadMethods = true,
    .copiesWithoutZone = false,
    .autoreleaseCallsRuntime = false,
    .poolTokensAreReusable = false,
    .weakVariablesCanMove = false,
    .retainCopiesStackBlocks = false,
};

class Objc4Family final : public Family {
public:
  constexpr Objc4Family() : Family(kRules) {}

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

private:
  static bool ask(id object, SEL question) {
    IMP imp = lookUpOrNull(classOf(object), question, kRunInitialize);
    return imp && call<BOOL>(imp, object, question);
  }
};

constexpr Objc4Family kFamily;

} // namespace

const Family &family() { return kFamily; }

} // namespace herald::apple

#include "abi/gcc/dialect.h"

#include "abi/gcc/module_format.h"
#include "abi/gcc/reflection.h"
#include "abi/gnu/dialect.h"
#include "dispatch/lookup.h"

#include <objc/hooks.h>
#include <objc/objc-sync.h>

namespace herald::gcc {
namespace {

constinit std::atomic<objc_get_unknown_class_handler> unknownClassHandler = nullptr;

constexpr Rules kRules = {
    .name = "GCC",
    .packsIsa = false,
    .shortcutsAwaitInitialize = false,
    .reportsUseOfDyingObjects = false,
    .copiesWithoutZone = false,
    .accessorsAlwaysRetain = false,
    .gettersSendAutorelease = true,
    .copiesWholeSize = false,
    .instantiatesMetaclasses = false,
    .retainCopiesStackBlocks = true,
    .reusesPools = true,
    .notOwnerStatus = OBJC_SYNC_NOT_OWNING_THREAD_ERROR,
    .poolsLoadMethods = false,
    .reflection = &kReflection,
};

// Sends -forward::. GCC's runtime passes a frame of arguments to -forward::, but has no function
// left to read one.
id sendOldForward(id receiver, SEL sel) {
  id *result = send<id *>(receiver, intern("forward::"), sel, nullptr);
  return result ? *result : nullptr;
}

// Tells the receiver of a message that it has no method for, in the words of GCC's runtime.
id sendOldDoesNotRecognize(id receiver, SEL sel) {
  return send(receiver, intern("doesNotRecognize:"), sel);
}

class GccDialect final : public gnu::GnuDialect {
public:
  constexpr GccDialect() : GnuDialect(kRules) {}

  const Format &rootFormat() const override { return gccFormat(); }

  // An object of GCC's is a whole malloc block, which a program may free. Only a root class that
  // asks for libobjc2's counting gets a word before its instances.
  bool countsBeforeInstancesOf(Class root) const override {
    return root->data().findOwnMethod(selectors.stockCountsMarker) != nullptr;
  }

  Resolving resolving() const override { return Resolving::AtEachMiss; }

  IMP askForwardHooks(id &receiver, SEL sel, SendKind kind) const override {
    // GCC's library does not tell the hook the receiver of a message to super.
    id shown = kind == SendKind::Super ? nullptr : receiver;
    if (IMP imp = __objc_msg_forward2 ? __objc_msg_forward2(shown, sel) : nullptr)
      return imp;
    return __objc_msg_forward ? __objc_msg_forward(sel) : nullptr;
  }

  Class supplyMissingClass(const char *name) const override {
    if (objc_get_unknown_class_handler handler = unknownClassHandler)
      return handler(name);
    return GnuDialect::supplyMissingClass(name);
  }

private:
  bool hasForwardHooks() const override { return __objc_msg_forward2 || __objc_msg_forward; }

  IMP lastResort(id &receiver, SEL sel, SendKind) const override {
    // In GCC's library every root metaclass inherits from Object.
    if (object_isClass(receiver))
      if (Method method = class_getInstanceMethod(objc_lookUpClass("Object"), sel))
        return method->code();
    if (hasMethod(receiver, intern("forward::")))
      return reinterpret_cast<IMP>(sendOldForward);
    return hasMethod(receiver, intern("doesNotRecognize:"))
               ? reinterpret_cast<IMP>(sendOldDoesNotRecognize)
               : nullptr;
  }
};

constexpr GccDialect kDialect;

} // namespace

const Dialect &dialect() { return kDialect; }

} // namespace herald::gcc

using namespace herald;

objc_get_unknown_class_handler
objc_setGetUnknownClassHandler(objc_get_unknown_class_handler handler) {
  return gcc::unknownClassHandler.exchange(handler);
}

BOOL __objc_responds_to(id object, SEL sel) {
  return object && sel && lookUpOrNull(classForSend(object, sel), sel, kRunInitialize) != nullptr;
}

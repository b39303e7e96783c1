#include "abi/apple/built_ins.h"

#include "abi/apple/format.h"
#include "blocks/blocks.h"
#include "model/protocol.h"
#include "model/realize.h"
#include "model/traits.h"
#include "reflection/class_pairs.h"

#include <Block_private.h>

extern "C" {
[[gnu::visibility("hidden")]] extern objc_class ownRoot asm("_herald_ownNSObject");
[[gnu::visibility("hidden")]] extern objc_class blockClass asm("OBJC_CLASS_$__NSBlock");
[[gnu::visibility("default")]] extern objc_class __CFConstantStringClassReference;
}

namespace herald {

Class abstractBlockClass() { return &blockClass; }

void markBuiltInClasses() {
  LockGuard guard(modelLock);
  // An executable may hold a copy of our record, so it is the description that tells.
  if (exportedRoot.dataWord == ownRoot.dataWord)
    apple::builtInRoot = &exportedRoot;
  protocolClass.setFlags(kImmortal);
  __CFConstantStringClassReference.setFlags(kImmortal);
  blockClass.setFlags(kBlock);
}

static void defineBlockClass(void **storage, const char *name, uint16_t flags) {
  if (storage[0] != &unfilledBlockClass)
    return;
  auto *cls = reinterpret_cast<Class>(storage);
  defineBuiltInClass(cls, &blockClass, name, apple::format(), apple::dialect());
  LockGuard guard(modelLock);
  cls->setFlags(flags);
  refreshOwnTraits(cls);
}

void completeBuiltInClasses() {
  defineBlockClass(_NSConcreteMallocBlock, "_NSConcreteMallocBlock", 0);
  defineBlockClass(_NSConcreteStackBlock, "_NSConcreteStackBlock", kImmortal);
  defineBlockClass(_NSConcreteGlobalBlock, "_NSConcreteGlobalBlock", kImmortal);
  defineBlockClass(_NSConcreteAutoBlock, "_NSConcreteAutoBlock", kImmortal);
  defineBlockClass(_NSConcreteFinalizingBlock, "_NSConcreteFinalizingBlock", kImmortal);
  if (!apple::builtInRoot)
    return;

  // This serves [super load]. If it were compiled in, every program would realize the class early.
  class_addMethod(apple::builtInRoot->isa, selectors.load, _herald_returnZero, "v16@0:8");
  // A Foundation for a GNU ABI declares a protocol of this name, with other methods.
  if (Protocol *protocol = findProtocol("NSObject")) {
    LockGuard guard(modelLock);
    dataOf(protocol).isProvisional = true;
  }
}

} // namespace herald

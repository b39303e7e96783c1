#include "model/traits.h"

#include "model/hierarchy.h"
#include "support/settings.h"

namespace herald {

constinit std::atomic<uint8_t> countPlacesInUse = 0;

static constexpr uint16_t kShortcutFlags = kStockCounts | kStockAlloc | kStockInit | kStockDealloc;

// Returns the flag if the class's methods of this group are stock. Asking the dialect takes several
// lookups, so a class with no say in the matter takes its superclass's answer.
static uint16_t shortcutFlag(Class cls, MethodGroup group, ClassFlag flag) REQUIRES(modelLock) {
  ClassData &data = cls->data();
  Class nonMeta = data.nonMeta;
  bool hasSay = (nonMeta->data().ownGroups | nonMeta->isa->data().ownGroups) & group;
  if (!hasSay && nonMeta->superclass() && !nonMeta->superclass()->has(kImmortal))
    return cls->superclass()->flags() & flag;
  return data.dialect->hasStockMethods(cls, group) ? flag : 0;
}

// Returns the +initialize that a metaclass defines or inherits, without a walk up the hierarchy.
static Method initializerOf(Class metaclass) REQUIRES(modelLock) {
  Class above = metaclass->superclass();
  bool inherits = !(metaclass->data().ownGroups & kInitializeMethod);
  return inherits && above && above->has(kMetaclass) ? above->data().initializer
                                                     : findMethod(metaclass, selectors.initialize);
}

static void refreshMetaclass(Class metaclass, bool initialized) REQUIRES(modelLock) {
  metaclass->data().initializer = initializerOf(metaclass);
  uint16_t flags = kImmortal;
  if (initialized || !metaclass->data().dialect->shortcutsAwaitInitialize)
    flags |= shortcutFlag(metaclass, kCountMethods, kStockCounts);
  // Skipping +alloc must not skip +initialize.
  if (initialized)
    flags |= shortcutFlag(metaclass, kAllocMethods, kStockAlloc);
  metaclass->setFlags(kImmortal | kShortcutFlags, flags);
}

static PlainAllocation plainAllocation(const ClassData &data, uint16_t flags) {
  bool packsIsa = data.dialect->packsIsa;
  if (flags & (kConstructors | kImmortal | kBlock) || checksLifetimes() ||
      data.instanceSize > kLargestPlainAllocation || data.alignment > kMallocAlignment ||
      data.smallObjectTag.load(std::memory_order_relaxed) || (packsIsa && isOn(settings.rawIsa)))
    return {};
  size_t prefix = flags & kCountBeforeObject ? data.alignment : 0;
  size_t size = std::max(kMallocAlignment, prefix + data.allocatedSize());
  return {static_cast<uint16_t>(size), static_cast<uint8_t>(prefix), packsIsa};
}

void refreshOwnTraits(Class cls) {
  ClassData &data = cls->data();
  const Dialect &dialect = *data.dialect;
  Class superclass = cls->superclass();
  bool initialized = data.initialization == Initialization::Done;

  constexpr uint16_t kInherited = kConstructors | kDestructors | kBlock | kInitiatesDealloc;
  uint16_t flags = cls->flags() & (kBlock | kInitiatesDealloc);
  if (superclass) {
    flags |= superclass->flags() & (cls->has(kPerObject) ? kInherited | kImmortal : kInherited);
    data.forbidsAssociations |= superclass->data().forbidsAssociations;
  }
  if (checksLifetimes())
    flags |= kDestructors;
  if (data.ownGroups & kCxxMethods) {
    flags |= data.findOwnMethod(selectors.cxxConstruct) ? kConstructors : 0;
    flags |= data.findOwnMethod(selectors.cxxDestruct) ? kDestructors : 0;
  }
  if (cls->has(kImmortal) || dialect.isImmortal(nameOf(cls)))
    flags |= kImmortal;

  if (flags & (kBlock | kImmortal)) {
    flags |= kStockCounts;
  } else if (initialized || !dialect.shortcutsAwaitInitialize) {
    flags |= shortcutFlag(cls, kCountMethods, kStockCounts);
    flags |= flags & kInitiatesDealloc ? 0 : shortcutFlag(cls, kDeallocMethod, kStockDealloc);
  }
  if (initialized)
    flags |= shortcutFlag(cls, kInitMethod, kStockInit);
  // A root's first answer stands, since it may have instances by the time that its methods change.
  bool countsBefore = superclass            ? superclass->has(kCountBeforeObject)
                      : cls->has(kRealized) ? cls->has(kCountBeforeObject)
                                            : dialect.countsBeforeInstancesOf(cls);
  if (countsBefore && !(flags & kBlock))
    flags |= kCountBeforeObject;
  if (!superclass && !dialect.packsIsa)
    countPlacesInUse.fetch_or(countsBefore ? 1 : 2, std::memory_order_relaxed);

  // Relaxed: the release in setFlags() publishes it to an allocation, which reads the flags first.
  data.plainAllocation.store(plainAllocation(data, flags), std::memory_order_relaxed);
  cls->setFlags(kInherited | kShortcutFlags | kImmortal | kCountBeforeObject, flags);
  if (cls->isa->data().nonMeta == cls)
    refreshMetaclass(cls->isa, initialized);
}

void refreshTraits(Class cls) {
  forEachInSubtree(cls, [](Class below) REQUIRES(modelLock) {
    if (!below->has(kMetaclass))
      refreshOwnTraits(below);
  });
}

} // namespace herald

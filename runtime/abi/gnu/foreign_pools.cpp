// A Foundation that was not built for ARC keeps autorelease pools itself, and the runtime's
// functions then send messages to its NSAutoreleasePool.
#include "abi/gnu/foreign_pools.h"

#include "abi/gnu/dialect.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "objects/pools.h"

namespace herald::gnu {

// A relaxed load of this is enough, because a send to a class orders what it needs.
static constinit std::atomic<Class> foreignPoolClass = nullptr;

static id poolClass() { return asObject(foreignPoolClass.load(std::memory_order_relaxed)); }

static constexpr ForeignPools kFoundationPools = {
    [] { return static_cast<void *>(send(poolClass(), selectors.makeNew)); },
    [](void *pool) { send<void>(static_cast<id>(pool), selectors.release); },
    [](id object) { send<void>(poolClass(), selectors.addObject, object); }};

const ForeignPools *GnuDialect::foreignPools() const {
  return poolClass() ? &kFoundationPools : nullptr;
}

void yieldPoolsToFoundationIfAsked() {
  const NamedClass *entry = poolClass() ? nullptr : findNamedClass("NSAutoreleasePool");
  if (!entry)
    return;
  Class cls = entry->cls;
  realize(cls);
  if (findMethod(cls, intern("_ARCCompatibleAutoreleasePool")) ||
      !findMethod(cls->isa, selectors.addObject))
    return;
  foreignPoolClass.store(cls, std::memory_order_relaxed);
  dropIdlePoolStack();
}

} // namespace herald::gnu

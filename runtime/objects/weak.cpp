// The interface to weak references, and the variables that hold their object as objc4's do.
#include "objects/side_table.h"
#include "objects/weak_algorithm.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/small_set.h"

namespace herald {
namespace {

// This lists each object's variables, and is under the references locks.
constinit SideTable<SmallSet<id>> referrers;

class DirectVariables final : public WeakAlgorithm<DirectVariables> {
public:
  static id enroll(id object, id *location) {
    referrers.findOrAdd(object).insert(location);
    return object;
  }

  // Code from a Mac may store over an uninitialized variable, so this does not read the object.
  static void withdraw(id held, id *location) {
    referrers.eraseIf(held, [location](SmallSet<id> &variables) {
      variables.erase(location);
      return variables.size() == 0;
    });
  }

  static id referentOf(id held, id *) { return held; }

  void destroy(id *location) const override {
    withHeld(location, [location](ReferenceGuard &, id held) {
      withdraw(held, location);
      return held;
    });
  }

  void copy(id *destination, id *source) const override {
    id object = loadRetained(source);
    init(destination, object);
    release(object);
  }

  void move(id *destination, id *source) const override {
    transfer(destination, source, [=](id held) {
      if (!isNeverFreed(Instance(held))) {
        enroll(held, destination);
        withdraw(held, source);
      }
      write(source, nullptr);
    });
  }

  Stripe &clear(id object) const override {
    ReferenceGuard guard(object);
    referrers.eraseIf(object, [object](SmallSet<id> &variables) {
      variables.forEach([object](id *location) { clearVariable(location, object); });
      variables.clear();
      return true;
    });
    return stripeOf(object);
  }

private:
  static void clearVariable(id *location, id object) {
    id held = read(location);
    if (held == object) {
      write(location, nullptr);
    } else if (held) {
      report("the weak variable at %p holds %p instead of %p. Something wrote to it directly; use "
             "objc_storeWeak and objc_destroyWeak.",
             static_cast<void *>(location), static_cast<void *>(held), static_cast<void *>(object));
      stopIfFatal(settings.weakErrors, "OBJC_DEBUG_WEAK_ERRORS");
    }
  }
};

constexpr DirectVariables kDirectVariables;

// A relaxed load of this is enough, because what it points at is a constant.
constinit std::atomic<const WeakVariables *> kindInUse = nullptr;

[[gnu::noinline]] const WeakVariables &chooseKind() {
  const WeakVariables *wanted = processDialect().weakVariables();
  const WeakVariables *none = nullptr;
  kindInUse.compare_exchange_strong(none, wanted ? wanted : &kDirectVariables,
                                    std::memory_order_relaxed);
  return *kindInUse.load(std::memory_order_relaxed);
}

id orReportRefusal(id stored, id object) {
  if (LIKELY(stored == object))
    return stored;
  Class cls = classOfUntagged(object);
  if (cls->data().dialect->reportsUseOfDyingObjects)
    fatal("cannot make a weak reference to %p, an instance of %s: it is deallocating, or its class "
          "refuses them. Make the reference while the object still has an owner.",
          static_cast<void *>(object), nameOf(cls));
  return nullptr;
}

} // namespace

const WeakVariables &weakVariables() {
  const WeakVariables *kind = kindInUse.load(std::memory_order_relaxed);
  return LIKELY(kind) ? *kind : chooseKind();
}

bool admitWeakReference(id object) {
  const Dialect &dialect = *realize(classOfUntagged(object)).dialect;
  if (Instance(object).flags & kImmortal)
    return true;
  if (!dialect.allowsWeakReference(object))
    return false;
  noteSideData(object, kWeaklyReferenced);
  return true;
}

id retainPinnedUnlessDying(Stripe &stripe, id object) {
  Pin pin(stripe, object);
  const Dialect &dialect = *realize(classOfUntagged(object)).dialect;
  if (Instance(object).flags & kImmortal)
    return retain(object);
  return dialect.retainForWeakLoad(object) ? object : nullptr;
}

bool isNeverFreed(const Instance &instance) {
  if (!(instance.flags & kMetaclass))
    return instance.flags & kImmortal;
  auto *cls = reinterpret_cast<Class>(instance.object);
  return !cls->has(kRealized) || !cls->data().ownedRecordSize;
}

} // namespace herald

using namespace herald;

id objc_initWeak(id *location, id object) {
  return orReportRefusal(weakVariables().init(location, object), object);
}

id objc_initWeakOrNil(id *location, id object) {
  CountWord::expectRivals();
  return weakVariables().init(location, object);
}

id objc_storeWeak(id *location, id object) {
  return orReportRefusal(weakVariables().store(location, object), object);
}

id objc_storeWeakOrNil(id *location, id object) {
  CountWord::expectRivals();
  return weakVariables().store(location, object);
}

id objc_loadWeakRetained(id *location) { return weakVariables().loadRetained(location); }

id objc_loadWeak(id *location) {
  return location ? objc_autorelease(objc_loadWeakRetained(location)) : nullptr;
}

void objc_destroyWeak(id *location) { weakVariables().destroy(location); }

void objc_copyWeak(id *destination, id *source) { weakVariables().copy(destination, source); }

void objc_moveWeak(id *destination, id *source) { weakVariables().move(destination, source); }

#include "loader/load_methods.h"

#include "model/hierarchy.h"
#include "model/realize.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/thread_state.h"
#include "support/tool_interface.h"

#include <algorithm>

namespace herald {

struct LoadQueue : Vector<Arrival> {};

namespace {

constinit Lazy<Map<Class, IMP>> expectedLoads GUARDED_BY(modelLock);

void callLoad(Class cls, IMP load, const char *source) {
  bool wantsPool = realize(cls).dialect->poolsLoadMethods;
  if (isOn(settings.printLoad))
    report("LOAD: calling +[%s load]%s", nameOf(cls), source);
  ClassSetupScope scope;
  void *pool = wantsPool ? objc_autoreleasePoolPush() : nullptr;
  call<void>(load, asObject(cls), selectors.load);
  if (wantsPool)
    objc_autoreleasePoolPop(pool);
}

// Returns the class's +load if that has yet to run, and leaves running it to the caller.
IMP takeLoad(Class cls) {
  LockGuard guard(modelLock);
  auto expected = expectedLoads->find(cls);
  if (expected == expectedLoads->end())
    return nullptr;
  IMP load = expected->second;
  expectedLoads->erase(expected);
  return load;
}

// Runs those +load methods of the class and its superclasses that have yet to run, from the top
// down.
void loadWithAncestors(Class cls) {
  static constinit WalkedAncestors loaded GUARDED_BY(modelLock);
  Vector<Class> due;
  size_t passed = 0;
  {
    LockGuard guard(modelLock);
    if (expectedLoads->empty())
      return;
    findAncestor(cls, [&](Class ancestor) UNCHECKED_LOCKING {
      if (expectedLoads->contains(ancestor))
        due.push_back(ancestor);
      ++passed;
      return loaded.contains(ancestor);
    });
  }
  for (; !due.empty(); due.pop_back())
    if (IMP load = takeLoad(due.back()))
      callLoad(due.back(), load, "");
  if (passed >= kNearLevels) {
    LockGuard guard(modelLock);
    loaded.add(cls, passed);
  }
}

void load(Arrival arrival) {
  loadWithAncestors(arrival.cls);
  if (arrival.load)
    callLoad(arrival.cls, arrival.load, " of a category");
}

void announce(Arrival arrival) { processDialect().didLoad(arrival.cls, arrival.category); }

void welcome(std::span<const Arrival> arrivals) {
  for (const Arrival &arrival : arrivals) {
    load(arrival);
    announce(arrival);
  }
}

} // namespace

void expectLoad(Class cls, IMP load) { expectedLoads->emplace(cls, load); }

void runLoadMethods(std::span<const Arrival> arrivals, const Dialect &dialect) {
  LoadQueue *outer = peekAtThread().loadQueue;
  if (!dialect.defersNestedLoads()) {
    welcome(arrivals);
  } else if (outer) {
    outer->insert(outer->end(), arrivals.begin(), arrivals.end());
    // Whoever opens a bundle must hear of its classes before dlopen returns.
    std::ranges::for_each(arrivals, announce);
  } else {
    LoadQueue deferred;
    struct Activation {
      ~Activation() { thisThread().loadQueue = nullptr; }
    } activation;
    thisThread().loadQueue = &deferred;
    welcome(arrivals);
    for (size_t next = 0; next < deferred.size();)
      load(deferred[next++]);
  }
}

} // namespace herald

#include "loader/load_methods.h"

#include "model/hierarchy.h"
#include "model/realize.h"
#include "support/report.h"
#include "support/settings.h"
#include "support/thread_state.h"

namespace herald {

struct LoadQueue : Vector<Arrival> {};

namespace {

constinit Lazy<Map<Class, IMP>> expectedLoads GUARDED_BY(modelLock);

void callLoad(Class cls, IMP load, const char *source) {
  bool wantsPool = realize(cls).dialect->poolsLoadMethods;
  if (isOn(settings.printLoad))
    report("LOAD: calling +[%s load]%s", nameOf(cls), source);
  void *pool = wantsPool ? objc_autoreleasePoolPush() : nullptr;
  call<void>(load, asObject(cls), selectors.load);
  if (wantsPool)
    objc_autoreleasePoolPop(pool);
}

// The highest class in the chain whose +load has yet to run.
std::pair<Class, IMP> takeNextLoad(Class cls) {
  LockGuard guard(modelLock);
  if (expectedLoads->empty())
    return {};
  std::pair<Class, IMP> highest;
  findAncestor(cls, [&](Class ancestor) UNCHECKED_LOCKING {
    if (auto expected = expectedLoads->find(ancestor); expected != expectedLoads->end())
      highest = *expected;
    return false;
  });
  expectedLoads->erase(highest.first);
  return highest;
}

void welcome(Arrival arrival) {
  for (auto next = takeNextLoad(arrival.cls); next.first; next = takeNextLoad(arrival.cls))
    callLoad(next.first, next.second, "");
  if (arrival.load)
    callLoad(arrival.cls, arrival.load, " of a category");
  processDialect().didLoad(arrival.cls, arrival.category);
}

} // namespace

void expectLoad(Class cls, IMP load) { expectedLoads->emplace(cls, load); }

void runLoadMethods(std::span<const Arrival> arrivals) {
  LoadQueue *&activeQueue = thisThread().loadQueue;
  if (activeQueue) {
    activeQueue->insert(activeQueue->end(), arrivals.begin(), arrivals.end());
    return;
  }
  LoadQueue queue{{arrivals.begin(), arrivals.end()}};
  struct Activation {
    ~Activation() { thisThread().loadQueue = nullptr; }
  } activation;
  activeQueue = &queue;
  for (size_t next = 0; next < queue.size();)
    welcome(queue[next++]);
}

} // namespace herald

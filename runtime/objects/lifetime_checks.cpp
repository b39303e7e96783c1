#include "objects/lifetime_checks.h"

#include "model/object.h"
#include "objects/side_table.h"
#include "support/settings.h"
#include "support/tally.h"

namespace herald {
namespace {

constinit Tally liveByClass GUARDED_BY(modelLock);
// This holds each object with the name of the class that it was made as.
constinit Lazy<Map<Disguised, const char *>> liveObjects GUARDED_BY(modelLock);
// This is under the counts locks.
constinit SideTable<Disguised> anchors;

void reportLeaks(void *) {
  LockGuard guard(modelLock);
  report("LEAKS: %zu live objects at exit", liveByClass.total());
  for (auto [name, count] : liveByClass.largest(SIZE_MAX))
    report("LEAKS: %10zu  %s", count, name);
}

} // namespace

void noteBirth(id object, char *room) {
  if (hasMemoryChecker) {
    forbidAccess(room, sizeof(void *));
    LockGuard guard(stripeOf(object).counts);
    anchors.findOrAdd(object) = disguise(room + sizeof(void *));
  }
  if (isOn(settings.leaks)) {
    static constinit bool willReport GUARDED_BY(modelLock) = false;
    LockGuard guard(modelLock);
    if (!std::exchange(willReport, true))
      runAtExit(reportLeaks);
    (*liveObjects)[disguise(object)] = liveByClass.add(nameOf(visibleClassOf(object)));
  }
}

void noteDeath(id object) {
  if (hasMemoryChecker) {
    LockGuard guard(stripeOf(object).counts);
    anchors.take(object);
  }
  if (isOn(settings.leaks)) {
    LockGuard guard(modelLock);
    if (auto entry = liveObjects->find(disguise(object)); entry != liveObjects->end()) {
      liveByClass.remove(entry->second);
      eraseAndShrink(*liveObjects, entry);
    }
  }
}

void **anchorOf(id object) {
  if (LIKELY(!hasMemoryChecker))
    return nullptr;
  LockGuard guard(stripeOf(object).counts);
  Disguised *anchor = anchors.find(object);
  return anchor ? reveal<void *>(*anchor) : nullptr;
}

} // namespace herald

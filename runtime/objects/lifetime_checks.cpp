#include "objects/lifetime_checks.h"

#include "model/object.h"
#include "support/report.h"
#include "support/tally.h"

namespace herald {
namespace {

constinit Tally liveByClass GUARDED_BY(modelLock);
// Each object with the name of the class that it was made as.
constinit Lazy<Map<Disguised, const char *>> liveObjects GUARDED_BY(modelLock);
constinit Lazy<Map<Name, Class, Name::Hash>> zombieClasses GUARDED_BY(modelLock);

void reportLeaks(void *) {
  LockGuard guard(modelLock);
  report("LEAKS: %zu live objects at exit", liveByClass.total());
  for (auto [name, count] : liveByClass.largest(SIZE_MAX))
    report("LEAKS: %10zu  %s", count, name);
}

// It has no methods, except that the counting ones must not pass for stock.
Class makeZombieClass(const char *name) {
  Class zombie = objc_allocateClassPair(nullptr, "_Zombie", 0);
  if (!zombie)
    fatal("cannot make zombies: the program has a class named _Zombie.");
  zombie->data().zombieOf = copyString(name);
  for (SEL sel : {selectors.retain, selectors.release, selectors.autorelease})
    class_addMethod(zombie, sel, _objc_msgForward, "");
  return zombie;
}

} // namespace

void noteBirth(id object) {
  static constinit bool willReport GUARDED_BY(modelLock) = false;
  const char *name = object_getClassName(object);
  LockGuard guard(modelLock);
  if (!std::exchange(willReport, true))
    runAtExit(reportLeaks);
  (*liveObjects)[disguise(object)] = liveByClass.add(name);
}

void noteDeath(id object) {
  LockGuard guard(modelLock);
  if (auto entry = liveObjects->find(disguise(object)); entry != liveObjects->end()) {
    liveByClass.remove(entry->second);
    liveObjects->erase(entry);
  }
}

Class zombieClassFor(id object) {
  const char *name = object_getClassName(object);
  {
    LockGuard guard(modelLock);
    if (auto entry = zombieClasses->find(Name(name)); entry != zombieClasses->end())
      return entry->second;
  }
  Class zombie = makeZombieClass(name);
  LockGuard guard(modelLock);
  zombieClasses->emplace(zombie->data().zombieOf, zombie);
  return zombie;
}

} // namespace herald

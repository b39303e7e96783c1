// The classes that OBJC_DEBUG_ZOMBIES gives to dead objects.
#include "model/object.h"
#include "objects/lifetime_checks.h"
#include "reflection/class_pairs.h"
#include "support/name.h"

namespace herald {

static constinit Lazy<Map<Name, Class, Name::Hash>> zombieClasses GUARDED_BY(modelLock);

// Makes a class with no methods, except that the counting ones must not pass for stock.
static Class makeZombieClass(const char *name) {
  Class zombie = allocateClassPair(nullptr, "_Zombie", 0);
  zombie->data().zombieOf = copyString(name);
  for (SEL sel : {selectors.retain, selectors.release, selectors.autorelease})
    class_addMethod(zombie, sel, _objc_msgForward, "@16@0:8");
  return zombie;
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

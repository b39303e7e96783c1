#include "abi/gnu/linking.h"

#include "abi/apple/format.h"
#include "abi/gnu/built_ins.h"
#include "abi/gnu/dialect.h"
#include "abi/gnu/foreign_pools.h"
#include "loader/load_methods.h"
#include "loader/registration.h"
#include "model/hierarchy.h"
#include "model/realize.h"
#include "support/report.h"

#include <algorithm>
#include <objc/developer.h>

namespace herald::gnu {
namespace {

struct Waiter {
  enum class Kind : uint8_t { Subclass, Category, Instances };
  Kind kind;
  const void *record;
  const Image *image;
};

constinit Lazy<Map<Name, Vector<Waiter>, Name::Hash>> waiters GUARDED_BY(modelLock);
constinit size_t waitingClassCount GUARDED_BY(modelLock) = 0;
constinit Vector<Arrival> arrivals GUARDED_BY(modelLock);
constinit Vector<Class> classesWithInstances GUARDED_BY(modelLock);
constinit std::atomic<bool> laterClassesWin = false;

const GnuFormat &formatOf(const Image &image) {
  return static_cast<const GnuFormat &>(*image.format);
}

// Makes room for the method cache, so that one messenger serves every ABI.
void prepareRecord(Class cls, const char *name) REQUIRES(modelLock) {
  ClassRecord::of(cls).movedName = name;
  cls->cache.makeEmpty();
  cls->setFlags(UINT16_MAX, kGnuRecord);
}

// Joins the class to its superclass and makes it known. It returns false if the class must wait.
bool tryToLink(Class cls, const Image &image) REQUIRES(modelLock) {
  const GnuFormat &format = formatOf(image);
  const char *superclassName = format.superclassName(cls);
  Class superclass = superclassName ? format.findSuperclass(cls) : nullptr;
  if (superclassName && !superclass) {
    (*waiters)[superclassName].push_back({Waiter::Kind::Subclass, cls, &image});
    ++waitingClassCount;
    return false;
  }

  linkRecords(cls, superclass);
  addKnownClass({cls, &image, &format, image.dialect});
  // Relaxed: the mode guards no other data.
  if (laterClassesWin.load(std::memory_order_relaxed))
    renameCompiledClass(format.nameOf(cls), cls, &image);
  else
    nameCompiledClassOrWarn(format.nameOf(cls), cls, &image);
  // Only a realized subclass keeps a class that was made at run time from being disposed of.
  if (superclass && isRealized(superclass) && superclass->data().origin != Origin::Compiled)
    realizeCompletedClass(cls);
  if (IMP load = format.findLoadMethod(ClassRecord::of(cls->isa).methods))
    expectLoad(cls, load);
  arrivals.push_back({cls, nullptr, nullptr});
  return true;
}

// Gives the class of this name to all that waited for it, and adds to linked the names of the
// subclasses that this has let in.
void wakeWaiters(const char *name, Vector<const char *> &linked) REQUIRES(modelLock) {
  auto entry = waiters->find(Name(name));
  if (entry == waiters->end())
    return;
  Vector<Waiter> woken = std::move(entry.value());
  waiters->erase(entry);
  for (auto [kind, record, image] : woken) {
    if (kind == Waiter::Kind::Category) {
      addCategory(*static_cast<const CategoryRecord *>(record), *image);
    } else if (kind == Waiter::Kind::Instances) {
      addStaticInstances(name, static_cast<id *>(const_cast<void *>(record)));
    } else {
      auto *cls = static_cast<Class>(const_cast<void *>(record));
      --waitingClassCount;
      if (tryToLink(cls, *image))
        linked.push_back(formatOf(*image).nameOf(cls));
    }
  }
}

} // namespace

// Offers the dialect to the process. The first image of a GNU ABI also brings the classes that both
// GNU runtimes have.
static void welcomeDialect(const GnuFormat &format, const Dialect &dialect) {
  static constinit bool hasBuiltInClasses GUARDED_BY(loaderLock) = false;
  LockGuard guard(loaderLock);
  settleProcessDialect(dialect);
  if (!std::exchange(hasBuiltInClasses, true))
    defineBuiltInClasses(format, dialect);
}

const Image &startLoading(const void *addressInImage, const GnuFormat &format,
                          const Dialect &dialect) {
  // The older formats call once for each source file.
  static constinit std::atomic<const Image *> latest = nullptr;
  // Acquire: pairs with the release below, and shows the image that another thread has added.
  const Image *image = latest.load(std::memory_order_acquire);
  if (image && image->format == &format && image->object.segmentContaining(addressInImage))
    return *image;

  startRuntime();
  welcomeDialect(format, dialect);
  std::optional<LoadedObject> object = LoadedObject::containing(addressInImage);
  // Code from a JIT compiler counts as part of the runtime's image.
  if (!object)
    object = LoadedObject::containing(&laterClassesWin);
  if (!object)
    fatal("the runtime cannot find its own image.");
  image = &imageFor(*object, format, dialect);
  image->object.pin();
  // Release: pairs with the acquire above.
  latest.store(image, std::memory_order_release);
  return *image;
}

void addClass(Class cls, const Image &image) {
  const char *name = formatOf(image).nameOf(cls);
  // If two images export one class symbol, both lists hold the first one's record.
  if (cls->has(kGnuRecord)) {
    const KnownClass *known = findKnownClass(cls);
    if (known && known->image != &image)
      reportDuplicateClass(name, known->image, &image);
    return;
  }
  prepareRecord(cls, name);
  prepareRecord(cls->isa, name);
  if (!tryToLink(cls, image) || waiters->empty())
    return;
  Vector<const char *> linked{name};
  for (size_t next = 0; next < linked.size(); ++next)
    wakeWaiters(linked[next], linked);
}

void addCategory(const CategoryRecord &category, const Image &image) {
  Class cls = findClassToExtend(category.className);
  if (!cls) {
    (*waiters)[category.className].push_back({Waiter::Kind::Category, &category, &image});
    return;
  }
  herald::addCategory(cls, &category, *image.format);
  arrivals.push_back({cls, &category, formatOf(image).findLoadMethod(category.classMethods)});
}

void addStaticInstances(const char *className, id *instances) {
  Class cls = findClassToExtend(className);
  if (!cls)
    (*waiters)[className].push_back(
        {Waiter::Kind::Instances, static_cast<void *>(instances), nullptr});
  for (; cls && *instances; ++instances) {
    if (!(*instances)->isa)
      (*instances)->isa = cls;
    noteStaticInstanceOf((*instances)->isa);
  }
}

void noteStaticInstanceOf(Class cls) {
  if (cls && std::ranges::find(classesWithInstances, cls) == classesWithInstances.end())
    classesWithInstances.push_back(cls);
}

Class findClassToExtend(const char *name) {
  // GNU code that says NSObject means its Foundation's, which may be yet to come.
  Class cls = findClass(name);
  return cls == apple::builtInRoot ? nullptr : cls;
}

void checkForStrandedClass(const char *name) {
  LockGuard guard(modelLock);
  if (waitingClassCount == 0)
    return;
  for (const auto &[superclassName, list] : *waiters) {
    for (auto [kind, record, image] : list) {
      if (kind != Waiter::Kind::Subclass ||
          !isSameText(formatOf(*image).nameOf(static_cast<Class>(const_cast<void *>(record))),
                      name))
        continue;
      // Any other superclass may yet be loaded.
      const NamedClass *other = findNamedOrHiddenClass(superclassName);
      if (other && other->image && other->image->format != image->format)
        fatal("class %s, in %s, cannot inherit from %s, in %s, which was compiled for another ABI. "
              "Compile both with the same -fobjc-runtime flag.",
              name, image->object.path(), other->name.text, other->image->object.path());
    }
  }
}

bool isSomeClassWaiting() { return waitingClassCount != 0; }

void finishLoading(const Dialect &dialect) {
  Vector<Arrival> ready;
  Vector<Class> toRealize;
  {
    LockGuard guard(modelLock);
    ready.swap(arrivals);
    for (Class cls : classesWithInstances)
      if (findKnownClass(cls) && !isRealized(cls))
        toRealize.push_back(cls);
  }
  for (Class cls : toRealize)
    realize(cls);
  announceImages();
  if (ready.empty())
    return;
  if (processDialect().rootFormat().isGnu)
    yieldPoolsToFoundationIfAsked();
  runLoadMethods(ready, dialect);
}

} // namespace herald::gnu

void objc_setDeveloperMode_np(objc_developer_mode_np mode) {
  herald::gnu::laterClassesWin = mode == objc_developer_mode_developer;
}

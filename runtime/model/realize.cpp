#include "model/realize.h"

#include "model/hierarchy.h"
#include "model/method_changes.h"
#include "model/swift_names.h"
#include "model/traits.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {
namespace {

struct WaitingCategory {
  const void *record;
  const Format *format;
};

constinit Lazy<Map<const void *, Vector<WaitingCategory>>> waitingCategories GUARDED_BY(modelLock);

Vector<WaitingCategory> takeWaitingCategories(const void *target) REQUIRES(modelLock) {
  auto found = waitingCategories->find(target);
  if (found == waitingCategories->end())
    return {};
  Vector<WaitingCategory> categories = std::move(found.value());
  waitingCategories->erase(found);
  return categories;
}

ClassData &readData(Class cls, const KnownClass &known, const Dialect &dialect,
                    std::span<const WaitingCategory> categories) REQUIRES(modelLock) {
  bool isMeta = cls != known.nonMeta;
  ClassData &data = ClassData::make();
  data.record = cls;
  data.nonMeta = known.nonMeta;
  data.format = known.format;
  data.dialect = &dialect;
  data.image = known.image;
  const char *name = known.format->nameOf(known.nonMeta);
  const char *readable = name ? copyReadableSwiftName(name) : nullptr;
  data.name = readable ? readable : name;

  if (isMeta)
    describeMetaclass(data);
  addOwnMembers(data, known.format->readClass(cls, data));
  for (const WaitingCategory &category : categories)
    addLaterMembers(data, category.format->readCategory(category.record, isMeta));
  return data;
}

// Realizes the class's ancestors and then the class. It returns Nil, or the class that stopped it:
// one that is unknown, or has an initializer to call.
Class realizeWhilePossible(Class cls, _objc_swiftMetadataInitializer &initializer) {
  LockGuard guard(modelLock);
  if (isRealized(cls))
    return nullptr;
  Class obstacle = nullptr;
  auto isTop = [](Class candidate) UNCHECKED_LOCKING {
    return !findKnownClass(candidate) || !candidate->superclass() ||
           isRealized(candidate->superclass());
  };
  const KnownClass *start = findKnownClass(cls);
  descendTo(start ? start->nonMeta : cls, isTop, [&](Class next) UNCHECKED_LOCKING {
    const KnownClass *known = findKnownClass(next);
    initializer = known ? known->format->initializerOf(next) : nullptr;
    if (!known || initializer)
      obstacle = next;
    else
      realizeCompletedClass(next);
    return !obstacle;
  });
  return obstacle;
}

} // namespace

Class realizeSlowly(Class cls) {
  _objc_swiftMetadataInitializer initializer = nullptr;
  while (Class incomplete = realizeWhilePossible(cls, initializer)) {
    if (!initializer && incomplete != cls)
      fatal("class %s cannot be used: its superclass, or one further up, is %p, which is no class "
            "that the runtime knows.",
            describe(cls), static_cast<void *>(incomplete));
    if (!initializer)
      reportUnknownClass(incomplete);
    Class completed = initializer(incomplete, nullptr);
    if (incomplete == cls && completed && isRealized(completed))
      return completed;
    if (!isRealized(incomplete))
      fatal("the metadata initializer of class %s (%p) did not call _objc_realizeClassFromSwift "
            "on it.",
            describe(incomplete), static_cast<void *>(incomplete));
  }
  return cls;
}

void realizeCompletedClass(Class cls) {
  KnownClass known = *findKnownClass(cls);
  if (!cls->isa)
    fatal("class %s (%p) is a future class, and cannot be used until an image defines it.",
          known.format->nameOf(cls), static_cast<void *>(cls));
  Class superclass = cls->superclass();
  const Dialect &dialect = superclass ? *superclass->data().dialect : *known.dialect;
  Vector<WaitingCategory> categories = takeWaitingCategories(cls);

  // A hand-made class may borrow a metaclass that is already in use.
  ClassData *metaData =
      isRealized(cls->isa) ? nullptr : &readData(cls->isa, known, dialect, categories);
  ClassData &data = readData(cls, known, dialect, categories);
  installClassPair(data, metaData);

  if (isOn(settings.printClasses))
    report("CLASS: realized %s (%p), whose instances take %u bytes", nameOf(cls),
           static_cast<void *>(cls), data.instanceSize);
}

void describeMetaclass(ClassData &data) {
  constexpr int kObjc4MetaclassVersion = 7;
  data.instanceSize = data.format->recordSize;
  // Relaxed: installClassPair() publishes the data.
  data.version.store(data.format->isGnu ? 0 : kObjc4MetaclassVersion, std::memory_order_relaxed);
}

static void attachData(ClassData &data, uint16_t flags) REQUIRES(modelLock) {
  Class cls = data.record;
  auto address = reinterpret_cast<uintptr_t>(cls);
  if ((address & ISA_CLASS_MASK) != address)
    fatal("class %s lies at %p, which does not fit in an isa word. Herald cannot run with tagged "
          "memory (HWASan, MTE) or addresses over 48 bits.",
          data.name.load(), static_cast<void *>(cls));
  flags |= data.format->isGnu ? kGnuRecord : 0;
  uintptr_t &slot = cls->dataSlot(flags);
  slot = reinterpret_cast<uintptr_t>(&data) | (slot & objc_class::kSwiftBits);
  cls->setFlags(flags);
}

void installClassPair(ClassData &data, ClassData *metaData) {
  Class cls = data.record;
  attachData(data, 0);
  linkToSuperclass(cls);
  if (metaData) {
    attachData(*metaData, kMetaclass);
    linkToSuperclass(cls->isa);
  }
  refreshTraits(cls);
  // Last, and the metaclass first: readers that see a class realized use both without a lock.
  cls->isa->setFlags(kRealized);
  cls->setFlags(kRealized);
}

void addCategory(Class cls, const void *record, const Format &format) {
  if (!isRealized(cls)) {
    addCategoryToStub(cls, record, format);
    return;
  }
  addMembersInUse(cls, format.readCategory(record, false));
  addMembersInUse(cls->isa, format.readCategory(record, true));
}

void addCategoryToStub(void *stub, const void *record, const Format &format) {
  (*waitingCategories)[stub].push_back({record, &format});
}

void moveWaitingCategories(void *from, Class cls) {
  for (const WaitingCategory &category : takeWaitingCategories(from))
    addCategory(cls, category.record, *category.format);
}

} // namespace herald

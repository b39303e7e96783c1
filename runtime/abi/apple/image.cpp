#include "abi/apple/image.h"

#include "abi/apple/built_ins.h"
#include "abi/apple/classes.h"
#include "loader/load_methods.h"
#include "model/protocol.h"
#include "model/realize.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald::apple {
namespace {

struct Mapping {
  const Image *image;
  const ImageContents *record;
  Vector<Class> ownClasses;
  Vector<Class> interposedClasses;
};

// This holds what is left to do in each image's own constructor, by its ELF header.
constinit Lazy<Map<const void *, Vector<Arrival>>> pendingArrivals GUARDED_BY(modelLock);

// Interns the image's selector references. The compiler assumes that these never change, so none of
// the image's code may have run.
void internSelectors(const ImageContents &record) {
  for (SEL &reference : record.selectorRefs)
    if (reference)
      reference = intern(reinterpret_cast<const char *>(reference));
  for (MessageRef &reference : record.messageRefs)
    if (reference.sel)
      reference.sel = intern(reinterpret_cast<const char *>(reference.sel));
}

void addClassesAndProtocols(Mapping &mapping) REQUIRES(modelLock) {
  const ImageContents &record = *mapping.record;
  for (Protocol *protocol : record.protocols)
    registerProtocol(protocol, format());
  for (Protocol *&reference : record.protocolRefs)
    reference = registerProtocol(reference, format());
  expectKnownClasses(record.classes.size());
  for (Class cls : record.classes)
    (addListedClass(cls, *mapping.image) ? mapping.ownClasses : mapping.interposedClasses)
        .push_back(cls);
}

void reportInterposedClass(Class cls, const Image &image) REQUIRES(modelLock) {
  // The runtime's NSObject gives way in silence.
  const KnownClass *known = findKnownClass(cls);
  if (cls != &exportedRoot && known && known->image != &image)
    reportDuplicateClass(isRealized(cls) ? nameOf(cls) : descriptionOf(cls).name, known->image,
                         &image);
}

// Adds a category from an image's list. It returns its class, or Nil if that is missing or a stub.
Class addListedCategory(const CategoryRecord &category, const Image &image, bool mayBeOnStub)
    REQUIRES(modelLock) {
  Class cls = currentAddressOf(category.cls);
  if (!cls)
    return nullptr;
  if (findKnownClass(cls)) {
    addCategory(cls, &category, format());
    return cls;
  }
  if (!mayBeOnStub || reinterpret_cast<ClassStub *>(cls)->isa > ClassStub::kLargestIsa)
    fatal("the category %s, in %s, is on %p, which is no class that the runtime knows. The class's "
          "symbol is missing, or its image (%s) was not linked with -lobjc.",
          category.name, image.object.path(), static_cast<void *>(cls),
          LoadedObject::pathContaining(cls));
  addCategoryToStub(cls, &category, format());
  return nullptr;
}

void finishMapping(const Mapping &mapping) REQUIRES(modelLock) {
  const ImageContents &record = *mapping.record;
  const Image &image = *mapping.image;
  if (haveClassesMoved())
    for (const Section<Class> &references : {record.classRefs, record.superRefs})
      for (Class &reference : references)
        reference = currentAddressOf(reference);

  for (Class listed : record.eagerClasses) {
    Class cls = currentAddressOf(listed);
    const KnownClass *known = findKnownClass(cls);
    if (known && known->image == &image)
      if (IMP load = findLoadMethod(descriptionOf(cls->isa).methods))
        expectLoad(cls, load);
  }

  Vector<Arrival> &arrivals = (*pendingArrivals)[image.object.header()];
  for (Class listed : mapping.ownClasses)
    if (Class cls = currentAddressOf(listed))
      arrivals.push_back({cls, nullptr, nullptr});
  for (const CategoryRecord *category : record.stubCategories)
    addListedCategory(*category, image, true);
  for (const CategoryRecord *category : record.categories)
    if (Class cls = addListedCategory(*category, image, false))
      arrivals.push_back({cls, category, findLoadMethod(category->classMethods)});
}

// Settles the process's dialect. The executable chooses it if it has Objective-C, and otherwise the
// first library does. An executable of a GNU ABI comes to that only in its own constructor, after
// its libraries'.
void settleDialect(std::span<const Mapping> mappings) REQUIRES(loaderLock) {
  for (const Mapping &mapping : mappings) {
    const LoadedObject &object = mapping.image->object;
    if (!object.segmentContaining(&builtInRoot) &&
        (object.isExecutable() || !executableLoadsItself()))
      return settleProcessDialect(dialect());
  }
}

void mapImages(std::span<const FoundImage> images) REQUIRES(loaderLock) {
  Vector<Mapping> mappings;
  for (const FoundImage &found : images) {
    const ImageContents &contents = contentsOf(*found.record);
    mappings.push_back({&imageFor(found.object, format(), dialect()), &contents, {}, {}});
    internSelectors(contents);
  }
  settleDialect(mappings);

  // Step by step across all of them, since each may refer to any other's classes.
  LockGuard guard(modelLock);
  showHiddenClasses(0);
  setProtocolsHidden(false);
  for (Mapping &mapping : mappings)
    addClassesAndProtocols(mapping);
  for (const Mapping &mapping : mappings) {
    for (Class cls : mapping.ownClasses)
      linkAndNameClass(cls, *mapping.image);
    for (Class cls : mapping.interposedClasses)
      reportInterposedClass(cls, *mapping.image);
  }
  for (const Mapping &mapping : mappings)
    finishMapping(mapping);
}

void loadImage(const FoundImage &found) {
  Vector<Arrival> arrivals;
  Vector<Class> eagerClasses;
  {
    LockGuard guard(modelLock);
    auto pending = pendingArrivals->find(found.object.header());
    if (pending == pendingArrivals->end())
      return;
    arrivals = std::move(pending.value());
    pendingArrivals->erase(pending);
    for (Class listed : contentsOf(*found.record).eagerClasses)
      eagerClasses.push_back(currentAddressOf(listed));
  }
  found.object.pin();
  announceImages();
  for (Class cls : eagerClasses)
    if (cls)
      realize(cls);
  runLoadMethods(arrivals, dialect());
}

bool isWorthMapping(const FoundImage &found) {
  return contentsOf(*found.record).hasObjectiveC() && !hasImage(found.object, format());
}

void start() REQUIRES(loaderLock) {
  setDefaultDialect(dialect());
  markBuiltInClasses();
}

} // namespace
} // namespace herald::apple

constinit const herald::RecordReader herald::recordReader = {
    .start = apple::start,
    .isWorthMapping = apple::isWorthMapping,
    .map = apple::mapImages,
    .didMapFirstImages = completeBuiltInClasses,
    .load = apple::loadImage,
};

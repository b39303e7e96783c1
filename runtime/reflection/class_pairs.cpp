#include "reflection/class_pairs.h"

#include "dispatch/initialize.h"
#include "model/cache_upkeep.h"
#include "model/hierarchy.h"
#include "model/method_changes.h"
#include "model/object.h"
#include "model/realize.h"
#include "model/traits.h"
#include "objects/disposal.h"
#include "reflection/ivars.h"
#include "reflection/member_index.h"
#include "reflection/rules.h"
#include "support/report.h"

namespace herald {
namespace {

constinit Slab recordSlab;
// These share their metaclass and members with a duplicate.
constinit Lazy<Set<Class>> duplicatedClasses GUARDED_BY(modelLock);

// Returns the size of a class record with these indexed ivars, which cannot overflow.
size_t recordSizeFor(const Format &format, size_t extraBytes) {
  return format.recordSize + std::min<size_t>(extraBytes, PTRDIFF_MAX);
}

Class allocateRecord(size_t size) REQUIRES(modelLock) {
  return static_cast<Class>(recordSlab.takeZeroed(size));
}

const char *copyName(const char *name) REQUIRES(modelLock) {
  size_t size = strlen(name) + 1;
  return static_cast<char *>(memcpy(modelSlab.take(size), name, size));
}

// Returns the format of a new subclass of this class, which may be Nil.
const Format &formatBelow(Class superclass) {
  return superclass ? *realize(superclass).format : processDialect().rootFormat();
}

// Makes the data of a class or a metaclass that has no members yet.
ClassData &startData(Class record, Class nonMeta, const char *name, const Format &format,
                     const Dialect &dialect) REQUIRES(modelLock) {
  ClassData &data = ClassData::make();
  data.record = record;
  data.nonMeta = nonMeta;
  data.name.store(name, std::memory_order_relaxed);
  data.format = &format;
  data.dialect = &dialect;
  record->cache.makeEmpty();
  return data;
}

// Makes two blank records a realized pair that is under construction. The superclass is realized.
void startPair(Class cls, Class metaclass, Class superclass, const char *name,
               const Format &rootFormat, const Dialect &rootDialect) REQUIRES(modelLock) {
  const ClassData *inherited = superclass ? &superclass->data() : nullptr;
  const Format &format = inherited ? *inherited->format : rootFormat;
  const Dialect &dialect = inherited ? *inherited->dialect : rootDialect;
  name = copyName(name);
  ClassData &data = startData(cls, cls, name, format, dialect);
  ClassData &metaData = startData(metaclass, cls, name, format, dialect);
  size_t rootSize = dialect.reflection->reservesIsa ? sizeof(Class) : 0;
  data.instanceSize = inherited ? inherited->instanceSize : rootSize;
  data.alignment = inherited ? inherited->alignment : alignof(Class);
  describeMetaclass(metaData);
  cls->isa = metaclass;
  linkRecords(cls, superclass);
  data.origin = Origin::UnderConstruction;
  installClassPair(data, &metaData);
}

bool isUnderConstruction(Class cls) {
  ClassData &data = realize(cls);
  LockGuard guard(modelLock);
  return data.origin == Origin::UnderConstruction;
}

// Says whether a class with this name and superclass may be made.
bool mayStart(Class superclass, const char *name) {
  const Reflection &rules = superclass ? reflectionOf(realize(superclass)) : processReflection();
  return name && !rules.isClassNameTaken(name) &&
         (!superclass || rules.extendsUnregistered || !isUnderConstruction(superclass));
}

// Stores a copy of a layout in one of the two fields of a class that is under construction.
void setLayout(Class cls, const uint8_t *ClassData::*field, const uint8_t *layout) {
  if (!cls)
    return;
  if (!isUnderConstruction(cls)) {
    report("cannot set the ivar layout of %s, which is already registered.", nameOf(cls));
    return;
  }
  auto *copy =
      reinterpret_cast<uint8_t *>(copyStringOrNull(reinterpret_cast<const char *>(layout)));
  free(const_cast<uint8_t *>(std::exchange(cls->data().*field, copy)));
}

// Takes the pair's names and tags away, so that no lookup leads to it. Returns false if it must
// stay.
bool retirePair(Class cls) {
  ClassData &data = realize(cls);
  LockGuard guard(modelLock);
  if (data.origin != Origin::UnderConstruction && !reflectionOf(data).disposesOfRegistered &&
      !cls->has(kPerObject))
    return false;
  const char *obstacle = nullptr;
  if (data.origin == Origin::Compiled)
    obstacle = "objc_allocateClassPair did not make it";
  else if (data.origin == Origin::Shared || duplicatedClasses->contains(cls))
    obstacle = "it shares its metaclass with a duplicate";
  else if (data.descendantCount > (cls->superclass() ? 0 : 1))
    obstacle = "it still has subclasses. Dispose of them first";
  if (obstacle) {
    report("cannot dispose of class %s (%p): %s.", nameOf(cls), static_cast<void *>(cls), obstacle);
    return false;
  }
  unnameConstructedClass(cls);
  if (!cls->has(kPerObject))
    releaseTagSlots(cls);
  return true;
}

// Frees a retired class or metaclass, with all that it owns but its name.
void freeClass(Class cls) REQUIRES(modelLock) {
  ClassData *data = &cls->data();
  data->properties.forEach([](objc_property &property) { free(property.replacedAttributes); });
  MemberIndex<objc_ivar>::forget(data->ivars);
  MemberIndex<objc_property>::forget(data->properties);
  MemberIndex<Protocol *>::forget(data->protocols);
  data->methodIndex.freeTables();
  data->methods.freeChunks();
  data->properties.freeChunks();
  data->protocols.freeChunks();
  data->ivars.freeChunks();
  free(const_cast<uint8_t *>(data->strongLayout));
  free(const_cast<uint8_t *>(data->weakLayout));
  // A late message is then reported, for as long as the memory stays as it is.
  cls->cache.flags.store(0, std::memory_order_relaxed);
  if (data->ownedRecordSize)
    recordSlab.giveBack(cls, data->ownedRecordSize);
  modelSlab.giveBack(data, sizeof(ClassData));
}

} // namespace

bool Reflection::isClassNameTaken(const char *name) const { return objc_lookUpClass(name); }

Class allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  const Format &format = formatBelow(superclass);
  size_t size = recordSizeFor(format, extraBytes);
  LockGuard guard(modelLock);
  Class cls = allocateRecord(size);
  startPair(cls, allocateRecord(size), superclass, name, format, processDialect());
  cls->data().ownedRecordSize = cls->isa->data().ownedRecordSize = size;
  return cls;
}

void defineBuiltInClass(Class cls, Class superclass, const char *name, const Format &rootFormat,
                        const Dialect &rootDialect) {
  if (superclass)
    realize(superclass);
  LockGuard guard(modelLock);
  startPair(cls, allocateRecord(rootFormat.recordSize), superclass, name, rootFormat, rootDialect);
  cls->data().origin = Origin::Compiled;
  nameCompiledClass(name, cls, nullptr, NamedClass::Kind::BuiltIn);
}

} // namespace herald

using namespace herald;

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  return mayStart(superclass, name) ? allocateClassPair(superclass, name, extraBytes) : nullptr;
}

Class objc_initializeClassPair(Class superclass, const char *name, Class cls, Class metaclass) {
  if (!cls || !metaclass || !mayStart(superclass, name))
    return nullptr;
  LockGuard guard(modelLock);
  startPair(cls, metaclass, superclass, name, processDialect().rootFormat(), processDialect());
  return cls;
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment,
                   const char *type) {
  constexpr unsigned kLargestLog2Alignment = 30;
  if (!cls || !isUnderConstruction(cls) || log2Alignment > kLargestLog2Alignment)
    return NO;
  if (!reflectionOf(cls->data()).acceptsIvar(cls, name, size, type))
    return NO;
  LockGuard guard(modelLock);
  return appendIvar(cls, name ? name : "", size, 1U << log2Alignment, type ? type : "");
}

void class_setIvarLayout(Class cls, const uint8_t *layout) {
  setLayout(cls, &ClassData::strongLayout, layout);
}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout) {
  setLayout(cls, &ClassData::weakLayout, layout);
}

void objc_registerClassPair(Class cls) {
  if (!cls)
    return;
  ClassData &data = realize(cls);
  {
    LockGuard guard(modelLock);
    if (data.origin != Origin::UnderConstruction) {
      report("cannot register class %s: it is registered already, or objc_allocateClassPair did "
             "not make it.",
             nameOf(cls));
      return;
    }
    data.origin = Origin::Constructed;
    if (data.instanceSize < sizeof(Class)) {
      data.instanceSize = sizeof(Class);
      refreshOwnTraits(cls);
    }
    if (!nameConstructedClass(cls))
      report("another class has taken the name %s since this one (%p) was allocated, and keeps it.",
             nameOf(cls), static_cast<void *>(cls));
  }
  if (reflectionOf(data).announcesRegistration)
    processDialect().didLoad(cls, nullptr);
}

void objc_disposeClassPair(Class cls) {
  if (!cls)
    return;
  awaitDeferredDisposals(cls);
  if (!retirePair(cls))
    return;
  const char *name = nameOf(cls);
  Class metaclass = cls->isa;
  for (Class half : {cls, metaclass})
    dropSideData(asObject(half), kWeaklyReferenced | kHasAssociations);
  LockGuard guard(modelLock);
  // Only now, because an associated object's -dealloc may have sent the class a message.
  for (Class half : {metaclass, cls}) {
    discardCache(half);
    unlinkFromSuperclass(half);
  }
  freeClass(metaclass);
  freeClass(cls);
  modelSlab.giveBack(const_cast<char *>(name), strlen(name) + 1);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  if (!original || !name)
    return nullptr;
  ClassData &source = realize(original);
  LockGuard guard(modelLock);
  Class copy = allocateRecord(recordSizeFor(*source.format, extraBytes));
  copy->isa = original->isa;
  copy->superclassLink.store(original->superclass(), std::memory_order_relaxed);
  ClassData &data = startData(copy, copy, copyName(name), *source.format, *source.dialect);
  data.instanceSize = source.instanceSize;
  data.alignment = source.alignment;
  data.version = source.version.load();
  data.forbidsAssociations = source.forbidsAssociations;
  data.strongLayout = source.strongLayout;
  data.weakLayout = source.weakLayout;
  data.ivars.share(source.ivars);
  data.ownedWords.share(source.ownedWords);
  data.properties.share(source.properties);
  data.protocols.share(source.protocols);
  data.origin = Origin::Shared;
  duplicatedClasses->insert(original);

  Vector<Method> methods;
  source.methods.forEach([&](objc_method &method) { methods.push_back(&method); });
  auto copyMethod = [](Method one) {
    return makeMethod(one->key, one->description.name, one->description.types, one->imp);
  };
  addOwnMembers(data, {Chunk<objc_method>::from(methods, copyMethod), nullptr, nullptr});
  installClassPair(data, nullptr);
  if (original->has(kInitialized))
    skipInitialize(copy);
  if (!nameConstructedClass(copy))
    report("another class has the name %s, and keeps it.", name);
  return copy;
}

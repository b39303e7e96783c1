#include "model/class_table.h"

#include "model/image.h"
#include "model/name_table.h"
#include "model/swift_names.h"
#include "support/report.h"
#include "support/settings.h"

namespace herald {

constinit SharedIndex<NamedClass> compiledNames;

namespace {

using Kind = NamedClass::Kind;

// This has every class of every image, used or not, so its size shows in a program's start.
struct KnownClasses : Map<Class, const KnownClass *> {
  KnownClasses() { max_load_factor(0.8F); }
};

constinit Lazy<KnownClasses> knownClasses GUARDED_BY(modelLock);
constinit Vector<NamedClass *> namesInLoadOrder GUARDED_BY(modelLock);
constinit Arena arena GUARDED_BY(modelLock);
constinit Vector<NamedClass *> hiddenNames GUARDED_BY(modelLock);
constinit NameTable constructedNames;
// Each of these knows its own place here.
constinit Vector<Class> constructedClasses GUARDED_BY(modelLock);
constinit NameTable aliases;
constinit Lazy<Set<Class>> aliasedClasses GUARDED_BY(modelLock);

// Enters the name of a compiled class, in place of any entry that has it.
void putName(const Name &name, Class cls, const Image *image, Kind kind) REQUIRES(modelLock) {
  auto *entry = new (arena.take(sizeof(NamedClass))) NamedClass{name, kind, false, cls, image};
  if (NamedClass *replaced =
          compiledNames.put(entry, [&](const NamedClass &other) { return other.name == name; })) {
    replaced->isWithdrawn = true;
    std::erase(namesInLoadOrder, replaced);
  }
  if (kind != Kind::Synonym)
    namesInLoadOrder.push_back(entry);
}

const char *pathOf(const Image *image) {
  return image ? image->object.path() : "a class made at run time";
}

} // namespace

void addKnownClass(const KnownClass &known) {
  const KnownClass *copy = new (arena.take(sizeof known)) KnownClass(known);
  knownClasses->insert_or_assign(known.nonMeta, copy);
  if (known.nonMeta->isa)
    knownClasses->insert_or_assign(known.nonMeta->isa, copy);
}

void expectKnownClasses(size_t count) {
  // Reserving rehashes, so leave small additions to ordinary growth.
  if (2 * count > knownClasses->size())
    knownClasses->reserve(knownClasses->size() + 2 * count);
  compiledNames.reserve(count);
}

const KnownClass *findKnownClass(Class cls) {
  auto found = knownClasses->find(cls);
  return found == knownClasses->end() ? nullptr : found->second;
}

const char *describe(Class cls) {
  if (!cls)
    return "nil";
  LockGuard guard(modelLock);
  if (isRealized(cls))
    return nameOf(cls);
  const KnownClass *known = findKnownClass(cls);
  const char *name = known ? known->format->nameOf(known->nonMeta) : nullptr;
  return name ? name : "(unknown)";
}

void reportUnknownClass(Class cls) {
  std::optional<LoadedObject> object = LoadedObject::containing(cls);
  if (!object)
    fatal("unknown class %p: no image defines it, and objc_allocateClassPair did not make it. The "
          "object has probably been freed or overwritten.",
          static_cast<void *>(cls));
  fatal(
      "unknown class %p, in %s. If it is a class, that image never registered it: link the image "
      "with -lobjc, and if --gc-sections is in use, #import a runtime header in each source file.",
      static_cast<void *>(cls), object->path());
}

Class nameCompiledClass(const char *name, Class cls, const Image *image, Kind kind) {
  Name hashed(name);
  const NamedClass *entry = findNamedClass(hashed);
  bool yields = entry && kind == Kind::Class && entry->kind == Kind::BuiltIn;
  if (entry && !yields)
    return entry->cls;
  if (Class rival = constructedNames.find(hashed))
    return rival;
  putName(hashed, cls, image, kind);
  if (const char *readable = kind == Kind::Class ? copyReadableSwiftName(name) : nullptr)
    putName(readable, cls, image, Kind::Synonym);
  return nullptr;
}

void reportDuplicateClass(const char *name, const Image *first, const Image *second) {
  report("Class %s is implemented in both %s and %s. The first is used; rename one of them.", name,
         pathOf(first), pathOf(second));
  stopIfFatal(settings.duplicateClasses, "OBJC_DEBUG_DUPLICATE_CLASSES");
}

void nameCompiledClassOrWarn(const char *name, Class cls, const Image *image) {
  if (!nameCompiledClass(name, cls, image))
    return;
  const NamedClass *first = findNamedClass(name);
  reportDuplicateClass(name, first ? first->image : nullptr, image);
}

void renameCompiledClass(const char *name, Class cls, const Image *image, Kind kind) {
  putName(name, cls, image, kind);
}

void hideCompiledClasses() {
  hiddenNames.swap(namesInLoadOrder);
  for (NamedClass *entry : hiddenNames)
    entry->isWithdrawn = true;
}

void showHiddenClasses(uint16_t flags) {
  std::erase_if(hiddenNames, [flags](const NamedClass *entry) REQUIRES(modelLock) {
    if ((entry->cls->flags() & flags) != flags)
      return false;
    if (!findClass(entry->name))
      putName(entry->name, entry->cls, entry->image, entry->kind);
    return true;
  });
}

bool nameConstructedClass(Class cls) {
  Name name(nameOf(cls));
  if (findClass(name))
    return false;
  constructedNames.add(name, cls);
  cls->data().placeInList = constructedClasses.size();
  constructedClasses.push_back(cls);
  return true;
}

Class addClassAlias(const char *alias, Class cls) {
  Name name(alias);
  if (Class rival = findClass(name))
    return rival;
  if (Class rival = aliases.find(name))
    return rival;
  aliases.add(name, cls);
  aliasedClasses->insert(cls);
  return cls;
}

void unnameConstructedClass(Class cls) {
  if (aliasedClasses->erase(cls))
    aliases.removeAll(cls);
  if (!constructedNames.remove(nameOf(cls), cls))
    return;
  Class last = constructedClasses.back();
  last->data().placeInList = cls->data().placeInList;
  constructedClasses[cls->data().placeInList] = last;
  constructedClasses.pop_back();
}

Class findConstructedClass(const Name &name) { return constructedNames.find(name); }

Class findAliasedClass(const Name &alias) { return aliases.find(alias); }

Class findClass(const Name &name) {
  const NamedClass *entry = findNamedClass(name);
  return entry ? entry->cls : constructedNames.find(name);
}

ListedClass listedClassAt(size_t index) {
  if (index < namesInLoadOrder.size())
    return {namesInLoadOrder[index]->cls, namesInLoadOrder[index]->image};
  index -= namesInLoadOrder.size();
  return {index < constructedClasses.size() ? constructedClasses[index] : nullptr, nullptr};
}

Vector<ListedClass> listClasses() {
  LockGuard guard(modelLock);
  Vector<ListedClass> classes(namesInLoadOrder.size() + constructedClasses.size());
  for (size_t index = 0; index < classes.size(); ++index)
    classes[index] = listedClassAt(index);
  return classes;
}

} // namespace herald

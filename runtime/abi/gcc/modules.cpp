// Loading GCC's ABI and GNUstep's 1.x, in which each source file is a module with a constructor.
#include "abi/gcc/dialect.h"
#include "abi/gcc/module_format.h"
#include "abi/gnu/linking.h"
#include "abi/gnu/typed_selectors.h"
#include "abi/gnustep/dialect.h"
#include "model/object.h"
#include "support/report.h"

#include <algorithm>

namespace herald::gcc {

using namespace gnu;

namespace {

struct StaticInstances {
  const char *className;
  id instances[];
};

struct SymbolTable {
  // GCC leaves this 0. The array ends with a zeroed record.
  unsigned long selectorCount;
  SelectorRecord *selectors;
  uint16_t classCount;
  uint16_t categoryCount;
  // These are the classes, the categories, and then null or a null-ended list of StaticInstances.
  void *definitions[];

  template <typename T> std::span<T> slice(size_t start, size_t count) {
    return {reinterpret_cast<T *>(definitions + start), count};
  }
  std::span<Class> classes() { return slice<Class>(0, classCount); }
  std::span<CategoryRecord *> categories() {
    return slice<CategoryRecord *>(classCount, categoryCount);
  }
  StaticInstances **statics() {
    return static_cast<StaticInstances **>(definitions[classCount + categoryCount]);
  }
};

struct Module {
  static constexpr unsigned long kGcc = 8;
  // Between these two is GNUstep's non-fragile ABI.
  static constexpr unsigned long kWithArc = 10;
  unsigned long version;
  unsigned long size;
  const char *sourceName;
  SymbolTable *symbols;
};

constinit Vector<SymbolTable *> modulesWithUngatheredTypes GUARDED_BY(modelLock);

// Says whether this is the category that clang ends every module with, to list all of its
// protocols.
bool holdsProtocols(const CategoryRecord *category) {
  return isSameText(category->className, "__ObjC_Protocol_Holder_Ugly_Hack");
}

// Registers the protocols. Compiled code uses a record's own address, so each must become an object
// now.
void registerProtocols(const ProtocolList *list, const Format &format) REQUIRES(modelLock) {
  for (size_t index = 0; list && index < list->count; ++index)
    registerProtocol(list->protocols[index], format);
}

void addStatics(StaticInstances &statics, const Format &format) REQUIRES(modelLock) {
  if (!isSameText(statics.className, "Protocol")) {
    addStaticInstances(statics.className, statics.instances);
    return;
  }
  for (id *protocol = statics.instances; *protocol; ++protocol)
    registerProtocol(*protocol, format);
}

// Makes a typed selector for every method that has been loaded, as these runtimes do at once.
void gatherTypesOfLegacyMethods() REQUIRES(modelLock) {
  auto gather = [](const void *methods) {
    for (const LegacyMethod &method : legacyMethodsOf(methods))
      typedSelector(intern(method.name), method.types);
  };
  for (SymbolTable *symbols : modulesWithUngatheredTypes) {
    for (Class cls : symbols->classes()) {
      gather(ClassRecord::of(cls).methods);
      gather(ClassRecord::of(cls->isa).methods);
    }
    for (const CategoryRecord *category : symbols->categories()) {
      gather(category->instanceMethods);
      gather(category->classMethods);
    }
  }
  modulesWithUngatheredTypes.clear();
}

// Adds the module's records to the model, and returns whether every class now has its superclass.
bool addContents(SymbolTable &symbols, const Image &image) {
  size_t selectorCount = 0;
  while (symbols.selectors && symbols.selectors[selectorCount].name())
    ++selectorCount;
  addSelectorRecords({symbols.selectors, selectorCount});

  LockGuard guard(modelLock);
  const Format &format = *image.format;
  setProtocolsAreLong(std::ranges::any_of(symbols.categories(), holdsProtocols));
  for (Class cls : symbols.classes()) {
    registerProtocols(legacyProtocolsOf(cls), format);
    addClass(cls, image);
  }
  for (const CategoryRecord *category : symbols.categories()) {
    registerProtocols(category->protocols, format);
    if (!holdsProtocols(category))
      addCategory(*category, image);
  }
  for (StaticInstances **statics = symbols.statics(); statics && *statics; ++statics)
    addStatics(**statics, format);
  gatherTypesOfMethods = gatherTypesOfLegacyMethods;
  modulesWithUngatheredTypes.push_back(&symbols);
  return !isSomeClassWaiting();
}

} // namespace

} // namespace herald::gcc

using namespace herald;
using namespace herald::gcc;
using namespace herald::gnu;

HERALD_EXPORT void __objc_exec_class(void *record) {
  const auto &module = *static_cast<const Module *>(record);
  if (module.version < Module::kGcc || module.version > Module::kWithArc)
    fatal("%s has a module of version %lu, an ABI that Herald does not read. Compile it with "
          "-fobjc-runtime=gcc or -fobjc-runtime=gnustep-2.2.",
          LoadedObject::pathContaining(record), module.version);
  const Image &image = module.version == Module::kGcc
                           ? startLoading(record, gccFormat(), gcc::dialect())
                           : startLoading(record, gnustep1Format(), gnustep::dialect());
  // A +load may use any class of its image, and a waiting class shows that more are to come.
  if (addContents(*module.symbols, image))
    finishLoading(*image.dialect);
}

// ObjFW's ABI has the records of GNUstep's 1.x, and only these calls besides.
HERALD_EXPORT IMP objc_msg_lookup_stret(id receiver, SEL sel) {
  return objc_msg_lookup(receiver, sel);
}

HERALD_EXPORT IMP objc_msg_lookup_super_stret(objc_super *target, SEL sel) {
  return objc_msg_lookup_super(target, sel);
}

// The reader for -fobjc-runtime=gnustep-2.0 and later, whose images list their records in sections.
#include "abi/gnu/linking.h"
#include "abi/gnu/typed_selectors.h"
#include "abi/gnustep/dialect.h"
#include "model/class_table.h"
#include "support/report.h"

#include <algorithm>
#include <ranges>

namespace herald::gnustep {

using namespace gnu;

namespace {

struct MethodEntry {
  IMP imp;
  SEL selector;
  const char *extendedTypes;
};

struct MethodList {
  MethodList *next;
  int32_t count;
  int64_t stride;
  MethodEntry entries[];
};

struct IvarEntry {
  static constexpr uint32_t kOwnershipMask = 3;
  static constexpr unsigned kAlignmentShift = 3;
  static constexpr uint32_t kAlignmentMask = 63;
  const char *name;
  const char *type;
  int32_t *offset;
  uint32_t size;
  uint32_t flags;
};
static_assert(objc_ivar_memoryStrong == 1 && objc_ivar_memoryWeak == 2 &&
              objc_ivar_memoryUnretained == 3);

struct IvarList {
  int32_t count;
  int64_t stride;
  IvarEntry entries[];
};

struct PropertyEntry {
  const char *name;
  const char *attributes;
};

struct PropertyList {
  int32_t count;
  int32_t stride;
  PropertyList *next;
  PropertyEntry entries[];
};

struct ProtocolMethodList {
  int32_t count;
  int32_t stride;
  objc_method_description entries[];
};

struct V2Class : ClassRecord {
  void *unused[3];
  ProtocolList *protocols;
  void *alsoUnused[2];
  PropertyList *properties;
};
static_assert(sizeof(V2Class) == 136);

struct V2Category : CategoryRecord {
  PropertyList *properties;
  PropertyList *classProperties;
};

struct V2Protocol {
  Class isa;
  const char *name;
  ProtocolList *parents;
  // These are in the order of ProtocolData::kindOf().
  ProtocolMethodList *methods[4];
  // Required and optional instance properties, and then the class's.
  PropertyList *properties[2][2];
};

struct ConstantString {
  Class isa;
  char rest[24];
};

struct ClassAlias {
  const char *name;
  Class *cls;
};

// Any section may hold entries of all zeros.
template <typename Entry> struct Section {
  Entry *first;
  Entry *last;
  std::span<Entry> entries() const { return {first, last}; }
};

struct V2Image {
  static constexpr uint64_t kLoaded = ~uint64_t{0};
  uint64_t version;
  Section<SelectorRecord> selectors;
  Section<Class> classes;
  Section<Class> classRefs;
  Section<V2Category> categories;
  Section<V2Protocol> protocols;
  Section<Protocol *> protocolRefs;
  Section<ClassAlias> aliases;
  Section<ConstantString> strings;
};

// Returns the entries of a list, which may be null.
template <typename List> auto entriesOf(const List *list) {
  using Entry = std::remove_extent_t<decltype(List::entries)>;
  return std::views::iota(0, list ? list->count : 0) |
         std::views::transform([list](ptrdiff_t index) -> const Entry & {
           return *reinterpret_cast<const Entry *>(reinterpret_cast<const char *>(list->entries) +
                                                   index * list->stride);
         });
}

Chunk<objc_method> *readMethods(const void *list) REQUIRES(modelLock) {
  return Chunk<objc_method>::from(
      entriesOf(static_cast<const MethodList *>(list)), [](const MethodEntry &entry) {
        return makeMethod(keyOfRecord(entry.selector), entry.selector,
                          SelectorRecord::of(entry.selector).types, entry.imp);
      });
}

Chunk<objc_property> *readProperties(const PropertyList *list) REQUIRES(modelLock) {
  return Chunk<objc_property>::from(entriesOf(list), [](const PropertyEntry &entry) {
    return objc_property{entry.name, entry.attributes};
  });
}

// Moves ivars clear of the bit-fields before them. A bit-field is recorded as its whole declared
// type, at the byte where it starts, and so may seem to run into a later ivar. Reflection would
// then overwrite that one, so it and the rest move up.
void separateFromBitFields(std::span<CompiledIvar> ivars) {
  int32_t shift = 0;
  int32_t apparentEnd = INT32_MIN;
  // A bit-field never crosses a boundary of its type's alignment.
  int32_t trueEnd = INT32_MIN;
  for (; !ivars.empty(); ivars = ivars.subspan(1)) {
    auto &[ivar, offset, size, alignment, shape] = ivars.front();
    if (offset + shift >= trueEnd && offset + shift < apparentEnd) {
      uint32_t step = 1;
      for (const CompiledIvar &later : ivars)
        step = std::max(step, later.shape.alignment);
      shift += static_cast<int32_t>(roundUp(apparentEnd - offset - shift, step));
    }
    offset += shift;
    apparentEnd = std::max(apparentEnd, offset + static_cast<int32_t>(size));
    trueEnd = std::max(trueEnd, static_cast<int32_t>((offset & -alignment) + size));
  }
}

void readIvars(const ClassRecord &record, ClassData &data) REQUIRES(modelLock) {
  const auto *list = static_cast<const IvarList *>(record.ivars);
  Vector<CompiledIvar> ivars;
  for (const IvarEntry &entry : entriesOf(list)) {
    auto ownership =
        static_cast<objc_ivar_memory_management_t>(entry.flags & IvarEntry::kOwnershipMask);
    uint32_t alignment =
        1U << (entry.flags >> IvarEntry::kAlignmentShift & IvarEntry::kAlignmentMask);
    ivars.push_back({{entry.name, entry.type, 0, ownership}, *entry.offset, entry.size, alignment});
  }
  placeIvars(ivars, data, std::min(record.instanceSize, 0L), separateFromBitFields);
  for (size_t index = 0; const IvarEntry &entry : entriesOf(list))
    *entry.offset = static_cast<int32_t>(ivars[index++].ivar.offset);
}

class V2Format final : public GnuFormat {
public:
  const char *superclassName(Class cls) const override {
    return cls->superclass() ? nameOf(cls->superclass()) : nullptr;
  }

  Class findSuperclass(Class cls) const override REQUIRES(modelLock) {
    return findKnownClass(cls->superclass()) ? cls->superclass() : nullptr;
  }

  IMP findLoadMethod(const void *methods) const override {
    for (const MethodEntry &entry : entriesOf(static_cast<const MethodList *>(methods)))
      if (isSameText(SelectorRecord::of(entry.selector).name(), "load"))
        return entry.imp;
    return nullptr;
  }

  Members readClass(Class cls, ClassData &data) const override REQUIRES(modelLock) {
    const auto &record = static_cast<const V2Class &>(ClassRecord::of(cls));
    if (cls == data.nonMeta)
      readIvars(record, data);
    return {readMethods(record.methods), readProperties(record.properties),
            readProtocolList(record.protocols)};
  }

  Members readCategory(const void *record, bool classSide) const override REQUIRES(modelLock) {
    const auto &category = *static_cast<const V2Category *>(record);
    return {readMethods(classSide ? category.classMethods : category.instanceMethods),
            readProperties(classSide ? category.classProperties : category.properties),
            classSide ? nullptr : readProtocolList(category.protocols)};
  }

  void readProtocol(Protocol *record, ProtocolData &data) const override REQUIRES(modelLock) {
    const auto &protocol = *reinterpret_cast<const V2Protocol *>(record);
    auto readMethod = [](const objc_method_description &entry) {
      auto *plainTypes = const_cast<char *>(SelectorRecord::of(entry.name).types);
      return ProtocolMethod{{entry.name, plainTypes}, keyOfRecord(entry.name), entry.types};
    };
    for (bool required : {true, false}) {
      for (bool instance : {true, false}) {
        size_t kind = ProtocolData::kindOf(required, instance);
        data.methods[kind].prepend(
            Chunk<ProtocolMethod>::from(entriesOf(protocol.methods[kind]), readMethod));
        data.properties[kind].prepend(readProperties(protocol.properties[!instance][!required]));
      }
    }
    data.parents.prepend(readProtocolList(protocol.parents));
  }
};

constexpr V2Format kFormat;

void addContents(const V2Image &contents, const Image &image) {
  addSelectorRecords(contents.selectors.entries());
  LockGuard guard(modelLock);
  for (V2Protocol &protocol : contents.protocols.entries())
    if (protocol.name)
      registerProtocol(reinterpret_cast<Protocol *>(&protocol), kFormat);
  for (Protocol *&reference : contents.protocolRefs.entries())
    if (reference)
      reference = registerProtocol(reference, kFormat);
  expectKnownClasses(contents.classes.entries().size());
  for (Class cls : contents.classes.entries())
    if (cls)
      addClass(cls, image);
  for (const V2Category &category : contents.categories.entries())
    if (category.className)
      addCategory(category, image);
  for (const ConstantString &string : contents.strings.entries())
    noteStaticInstanceOf(string.isa);
  for (const ClassAlias &alias : contents.aliases.entries())
    if (alias.name && *alias.cls)
      addClassAlias(alias.name, *alias.cls);
}

} // namespace

const Format &format() { return kFormat; }

} // namespace herald::gnustep

using namespace herald;
using namespace herald::gnu;
using namespace herald::gnustep;

HERALD_EXPORT void __objc_load(void *record) {
  auto &contents = *static_cast<V2Image *>(record);
  if (contents.version == V2Image::kLoaded)
    return;
  if (contents.version != 0)
    fatal("%s was compiled for version %lu of GNUstep's section-based ABI, which Herald does not "
          "read. Compile it with -fobjc-runtime=gnustep-2.2.",
          LoadedObject::pathContaining(record), contents.version);
  contents.version = V2Image::kLoaded;
  const Image &image = startLoading(record, kFormat, gnustep::dialect());
  addContents(contents, image);
  finishLoading(*image.dialect);
}

#include "abi/gcc/module_format.h"

#include "abi/gnu/linking.h"
#include "abi/gnu/type_layout.h"
#include "abi/gnu/typed_selectors.h"
#include "model/type_encoding.h"
#include "reflection/properties.h"

#include <bit>

namespace herald::gcc {

using namespace gnu;

namespace {

struct MethodList {
  MethodList *next;
  int32_t count;
  LegacyMethod entries[];
};

struct IvarEntry {
  const char *name;
  const char *type;
  int32_t offset;
};

struct IvarList {
  int32_t count;
  IvarEntry entries[];
};

struct PropertyEntry {
  enum Flag : uint8_t {
    kReadOnly = 1,
    kGetter = 2,
    kRetain = 16,
    kCopy = 32,
    kNonatomic = 64,
    kSetter = 128
  };
  // GNUstep 1.6 and later: a zero, the distance to the name, and the attributes come first.
  const char *name;
  uint8_t flags;
  const char *getterName;
  const char *getterTypes;
  const char *setterName;
  const char *setterTypes;
};

struct PropertyList {
  int32_t count;
  PropertyList *next;
  PropertyEntry entries[];
};

struct ProtocolMethodList {
  int32_t count;
  struct {
    const char *name;
    char *types;
  } entries[];
};

struct LegacyClass : ClassRecord {
  static constexpr unsigned long kFromClang = 0x10;
  void *unused;
  ProtocolList *protocols;
  void *collectorType;
  // The rest is there only with kFromClang.
  long abiVersion;
  int32_t **ivarOffsets;
  PropertyList *properties;
  // This has a bit for each ivar.
  uintptr_t strongIvars;
  uintptr_t weakIvars;

  static LegacyClass &of(Class cls) { return static_cast<LegacyClass &>(ClassRecord::of(cls)); }
  // Relaxed: the compiler set this bit, and it never changes.
  bool isFromClang() const { return info.load(std::memory_order_relaxed) & kFromClang; }
};

struct LegacyProtocol {
  Class isa;
  const char *name;
  ProtocolList *parents;
  // These are in the order of ProtocolData::kindOf(). GCC's record ends after the two required
  // lists.
  ProtocolMethodList *methods[4];
  PropertyList *requiredProperties;
  PropertyList *optionalProperties;
};

constinit bool protocolsAreLong GUARDED_BY(modelLock) = false;

template <typename List> auto entriesOf(List *list) {
  return list ? std::span(list->entries, list->count) : decltype(std::span(list->entries, 0))();
}

Chunk<objc_method> *readMethods(const void *list) REQUIRES(modelLock) {
  return Chunk<objc_method>::from(legacyMethodsOf(list), [](const LegacyMethod &entry) {
    SEL key = intern(entry.name);
    return makeMethod(key, typedSelector(key, entry.types), entry.types, entry.imp);
  });
}

objc_property readProperty(const PropertyEntry &entry) {
  if (entry.name[0] == '\0')
    return {entry.name + static_cast<uint8_t>(entry.name[1]), entry.name + 2};

  char *type = copyString(methodTypeAt(entry.getterTypes ? entry.getterTypes : "", 0));
  auto when = [&](uint8_t flag, const char *value) { return entry.flags & flag ? value : nullptr; };
  const objc_property_attribute_t attributes[] = {
      {"T", type},
      {"R", when(PropertyEntry::kReadOnly, "")},
      {"C", when(PropertyEntry::kCopy, "")},
      {"&", when(PropertyEntry::kRetain, "")},
      {"N", when(PropertyEntry::kNonatomic, "")},
      {"G", when(PropertyEntry::kGetter, entry.getterName)},
      {"S", when(PropertyEntry::kSetter, entry.setterName)}};
  char *text = copyAttributeString(attributes);
  free(type);
  return {entry.name, text, text};
}

Chunk<objc_property> *readProperties(const PropertyList *list) REQUIRES(modelLock) {
  return Chunk<objc_property>::from(entriesOf(list), readProperty);
}

// Says whether a set of ivars has this one. A small set is in the word itself, above a set low bit,
// and a large one is a length and 32-bit words.
bool isInSet(uintptr_t set, size_t index) {
  constexpr size_t kBits = 32;
  if (set & 1)
    return index + 1 < 2 * kBits && (set >> (index + 1) & 1);
  const auto *words = reinterpret_cast<const uint32_t *>(set);
  return words && index / kBits < words[0] && (words[1 + index / kBits] >> index % kBits & 1);
}

objc_ivar_memory_management_t ownershipOf(const LegacyClass &record, size_t index) {
  if (record.isFromClang() && isInSet(record.strongIvars, index))
    return objc_ivar_memoryStrong;
  return record.isFromClang() && isInSet(record.weakIvars, index) ? objc_ivar_memoryWeak
                                                                  : objc_ivar_memoryUnknown;
}

void readIvars(const LegacyClass &record, ClassData &data) REQUIRES(modelLock) {
  bool isFragile = record.instanceSize > 0;
  std::span<IvarEntry> entries = entriesOf(static_cast<IvarList *>(record.ivars));
  Vector<CompiledIvar> ivars;
  for (size_t index = 0; index < entries.size(); ++index) {
    const IvarEntry &entry = entries[index];
    TypeLayout layout = measureType(entry.type);
    // Clang does not encode vectors, so only the room that the ivar has says what it may need.
    if (layout.problem || layout.size == 0) {
      long end = index + 1 < entries.size() ? entries[index + 1].offset : labs(record.instanceSize);
      layout.size = std::max(end - entry.offset, 0L);
      layout.alignment = std::clamp<size_t>(std::bit_floor(layout.size), 1, kWidestVector);
    }
    ivars.push_back({{entry.name, entry.type, 0, ownershipOf(record, index)},
                     entry.offset,
                     static_cast<uint32_t>(layout.size),
                     static_cast<uint32_t>(layout.alignment)});
  }
  placeIvars(ivars, data, record.instanceSize);
  if (isFragile || entries.empty())
    return;
  // An encoding can understate a size, as when a structure holds a vector.
  long base = static_cast<long>(ivars[0].ivar.offset) - entries[0].offset;
  if (base - record.instanceSize > static_cast<long>(roundUp(data.instanceSize, data.alignment)))
    data.instanceSize = base - record.instanceSize;
  // Compiled code reads one or the other.
  for (size_t index = 0; index < entries.size(); ++index)
    *record.ivarOffsets[index] = entries[index].offset =
        static_cast<int32_t>(ivars[index].ivar.offset);
}

class LegacyFormat final : public GnuFormat {
public:
  const char *superclassName(Class cls) const override {
    return static_cast<const char *>(ClassRecord::of(cls).superclass);
  }

  Class findSuperclass(Class cls) const override REQUIRES(modelLock) {
    return findClassToExtend(superclassName(cls));
  }

  IMP findLoadMethod(const void *methods) const override {
    for (const LegacyMethod &entry : legacyMethodsOf(methods))
      if (isSameText(entry.name, "load"))
        return entry.imp;
    return nullptr;
  }

  Members readClass(Class cls, ClassData &data) const override REQUIRES(modelLock) {
    const LegacyClass &record = LegacyClass::of(cls);
    bool isMeta = cls != data.nonMeta;
    if (!isMeta)
      readIvars(record, data);
    return {readMethods(record.methods),
            readProperties(record.isFromClang() ? record.properties : nullptr),
            readProtocolList(record.protocols)};
  }

  Members readCategory(const void *record, bool classSide) const override REQUIRES(modelLock) {
    const auto &category = *static_cast<const CategoryRecord *>(record);
    return {readMethods(classSide ? category.classMethods : category.instanceMethods), nullptr,
            classSide ? nullptr : readProtocolList(category.protocols)};
  }

  void readProtocol(Protocol *record, ProtocolData &data) const override REQUIRES(modelLock) {
    const auto *protocol = reinterpret_cast<const LegacyProtocol *>(record);
    auto readMethod = [](const auto &entry) {
      SEL key = intern(entry.name);
      return ProtocolMethod{{typedSelector(key, entry.types), entry.types}, key, entry.types};
    };
    size_t kinds = protocolsAreLong ? std::size(data.methods) : ProtocolData::kindOf(false, true);
    for (size_t kind = 0; kind < kinds; ++kind)
      data.methods[kind].prepend(
          Chunk<ProtocolMethod>::from(entriesOf(protocol->methods[kind]), readMethod));
    data.parents.prepend(readProtocolList(protocol->parents));
    if (!protocolsAreLong)
      return;
    data.properties[ProtocolData::kindOf(true, true)].prepend(
        readProperties(protocol->requiredProperties));
    data.properties[ProtocolData::kindOf(false, true)].prepend(
        readProperties(protocol->optionalProperties));
  }
};

constexpr LegacyFormat kGccFormat;
constexpr LegacyFormat kGnustep1Format;

} // namespace

std::span<const LegacyMethod> legacyMethodsOf(const void *list) {
  return entriesOf(static_cast<const MethodList *>(list));
}

const ProtocolList *legacyProtocolsOf(Class cls) { return LegacyClass::of(cls).protocols; }

const GnuFormat &gccFormat() { return kGccFormat; }

const GnuFormat &gnustep1Format() { return kGnustep1Format; }

void setProtocolsAreLong(bool areLong) { protocolsAreLong = areLong; }

} // namespace herald::gcc

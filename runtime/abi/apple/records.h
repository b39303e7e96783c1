// The metadata that clang emits for Apple's ABI.
#pragma once

#include "model/class.h"

#include <ranges>

namespace herald::apple {

// Methods, ivars and properties. Entries may be larger than the structures here.
struct List {
  static constexpr uint32_t kEntrySizeMask = 0xfffc;
  static constexpr uint32_t kRelativeEntries = 1U << 31;
  uint32_t entrySizeAndFlags;
  uint32_t count;
};

// Returns the entries of a list, which may be null.
template <typename Entry> auto entriesOf(const List *list) {
  return std::views::iota(0U, list ? list->count : 0) |
         std::views::transform([list](size_t index) -> const Entry & {
           size_t offset = index * (list->entrySizeAndFlags & List::kEntrySizeMask);
           return *reinterpret_cast<const Entry *>(reinterpret_cast<const char *>(list + 1) +
                                                   offset);
         });
}

struct MethodEntry {
  const char *name;
  const char *types;
  IMP imp;
};

// Each field is an offset from its own address. The name's leads to a selector reference.
struct RelativeMethodEntry {
  int32_t name;
  int32_t types;
  int32_t imp;
};

struct IvarEntry {
  // This is null for an unnamed bit-field. The variable is wider on x86_64, but these bits are all
  // that count.
  uint32_t *offset;
  const char *name;
  const char *type;
  uint32_t log2Alignment;
  uint32_t size;
};

struct PropertyEntry {
  const char *name;
  const char *attributes;
};

struct ProtocolList {
  uint64_t count;
  Protocol *protocols[];
};

struct ClassDescription {
  enum Flag : uint32_t {
    kRoot = 1 << 1,
    kHasInitializer = 1 << 6,
    kArc = 1 << 7,
    kWeakWithoutArc = 1 << 9,
    kForbidsAssociations = 1 << 10,
  };
  uint32_t flags;
  uint32_t instanceStart;
  uint32_t instanceSize;
  const uint8_t *strongLayout;
  const char *name;
  const List *methods;
  const ProtocolList *protocols;
  const List *ivars;
  const uint8_t *weakLayout;
  const List *properties;
  // Present only with kHasInitializer.
  _objc_swiftMetadataInitializer initializer;
};

// Returns the compiler's description of a class that is not yet realized.
inline const ClassDescription &descriptionOf(Class cls) {
  return *reinterpret_cast<const ClassDescription *>(cls->dataWord & ~objc_class::kSwiftBits);
}

struct CategoryRecord {
  const char *name;
  Class cls;
  const List *instanceMethods;
  const List *classMethods;
  const ProtocolList *protocols;
  const List *properties;
  const List *classProperties;
};

struct ProtocolDescription {
  Class isa;
  const char *name;
  const ProtocolList *parents;
  // These are in the order of ProtocolData::kindOf().
  const List *methods[4];
  const List *properties;
  // This is the size of the record. The fields below may lie beyond it.
  uint32_t size;
  uint32_t flags;
  // This is one array over all four lists.
  const char *const *extendedTypes;
  const char *readableName;
  const List *classProperties;
};

struct MessageRef {
  IMP messenger;
  SEL sel;
};

// Stands for a Swift class that is laid out at run time.
struct ClassStub {
  static constexpr uintptr_t kLargestIsa = 15;
  uintptr_t isa;
  Class (*initializer)(ClassStub *stub, void *argument);
};

} // namespace herald::apple

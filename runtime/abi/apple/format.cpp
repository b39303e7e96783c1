#include "abi/apple/format.h"

#include "model/image.h"
#include "model/ivar_alignment.h"
#include "model/protocol.h"
#include "support/report.h"

namespace herald::apple {
namespace {

template <typename T> T follow(const int32_t &offset) {
  return offset ? reinterpret_cast<T>(reinterpret_cast<intptr_t>(&offset) + offset) : nullptr;
}

auto methodsOf(const List *list) {
  bool isRelative = list && (list->entrySizeAndFlags & List::kRelativeEntries);
  return entriesOf<RelativeMethodEntry>(list) |
         std::views::transform([isRelative](const RelativeMethodEntry &entry) {
           if (!isRelative)
             return reinterpret_cast<const MethodEntry &>(entry);
           return MethodEntry{*follow<const char *const *>(entry.name),
                              follow<const char *>(entry.types), follow<IMP>(entry.imp)};
         });
}

Chunk<objc_method> *readMethods(const List *list) REQUIRES(modelLock) {
  return Chunk<objc_method>::from(methodsOf(list), [](const MethodEntry &entry) {
    SEL key = intern(entry.name);
    return makeMethod(key, key, entry.types, entry.imp);
  });
}

Chunk<objc_property> *readProperties(const List *list) REQUIRES(modelLock) {
  return Chunk<objc_property>::from(entriesOf<PropertyEntry>(list), [](const PropertyEntry &entry) {
    return objc_property{entry.name, entry.attributes};
  });
}

Chunk<Protocol *> *readProtocolList(const ProtocolList *list) REQUIRES(modelLock) {
  return list ? readProtocols({list->protocols, list->count}, format()) : nullptr;
}

// Adds the words that a layout marks. Each byte of it is the words to skip, then the words to take,
// in four bits each.
void addOwnedWords(Vector<OwnedWord> &words, const uint8_t *layout, uint32_t offset, bool isWeak) {
  constexpr unsigned kNibble = 16;
  for (; layout && *layout; ++layout) {
    offset += *layout / kNibble * sizeof(id);
    for (unsigned taken = *layout % kNibble; taken > 0; --taken, offset += sizeof(id))
      words.push_back({offset, isWeak});
  }
}

void moveIvar(const IvarEntry &entry, uint32_t slide, const ClassData &data) {
  const auto *segment = data.image ? data.image->object.segmentContaining(entry.offset) : nullptr;
  if (segment && !(segment->p_flags & PF_W))
    fatal("cannot move the ivar %s.%s: the superclass has grown, but the compiler made this offset "
          "a constant. Recompile %s against the superclass as it is now.",
          data.name.load(), entry.name, data.image->object.path());
  *entry.offset += slide;
}

// Sets the alignment of the class's instances, and returns how far its ivars must move. The
// superclass may have grown since the class was compiled. The ivars then move as one, by a multiple
// of their alignment.
uint32_t alignAndSlide(std::span<const IvarEntry *> entries, uint32_t start, ClassData &data) {
  Class superclass = data.record->superclass();
  uint32_t inheritedSize = superclass ? superclass->data().instanceSize : 0;
  Vector<IvarShape> shapes;
  shapes.reserve(entries.size());
  for (const IvarEntry *entry : entries)
    shapes.push_back({*entry->offset, entry->size,
                      entry->log2Alignment == UINT32_MAX ? 8U : 1U << entry->log2Alignment});
  inferDeclaredAlignments(shapes, std::min(inheritedSize, start), 0);
  for (size_t index = 0; const IvarEntry *entry : entries) {
    const IvarShape &shape = shapes[index++];
    data.alignment = std::max(
        {data.alignment, shape.alignment, suspectedAlignment(shape, entry->type, *entry->offset)});
  }

  uint32_t slide = inheritedSize > start ? roundUp(inheritedSize - start, data.alignment) : 0;
  if (superclass)
    data.alignment = std::max(data.alignment, superclass->data().alignment);
  return slide;
}

void readIvars(const ClassDescription &description, ClassData &data) REQUIRES(modelLock) {
  Vector<const IvarEntry *> entries;
  for (const IvarEntry &entry : entriesOf<IvarEntry>(description.ivars))
    if (entry.offset)
      entries.push_back(&entry);
  uint32_t slide = alignAndSlide(entries, description.instanceStart, data);
  data.instanceSize = description.instanceSize + slide;

  Vector<OwnedWord> owned;
  bool isManaged = description.flags & (ClassDescription::kArc | ClassDescription::kWeakWithoutArc);
  if (isManaged) {
    uint32_t start = roundUp(description.instanceStart + slide, sizeof(id));
    addOwnedWords(owned, description.strongLayout, start, false);
    addOwnedWords(owned, description.weakLayout, start, true);
    data.ownedWords.prepend(Chunk<OwnedWord>::from(owned, std::identity()));
  }

  data.ivars.prepend(Chunk<objc_ivar>::from(entries, [&](const IvarEntry *entry) {
    if (slide)
      moveIvar(*entry, slide, data);
    auto ownership = description.flags & ClassDescription::kArc ? objc_ivar_memoryUnretained
                                                                : objc_ivar_memoryUnknown;
    auto word = std::ranges::find(owned, *entry->offset, &OwnedWord::offset);
    if (word != owned.end())
      ownership = word->isWeak ? objc_ivar_memoryWeak : objc_ivar_memoryStrong;
    return objc_ivar{entry->name ? entry->name : "", entry->type, *entry->offset, ownership};
  }));
}

class AppleFormat final : public Format {
public:
  constexpr AppleFormat() : Format(sizeof(objc_class), false) {}

  const char *nameOf(Class cls) const override { return descriptionOf(cls).name; }

  _objc_swiftMetadataInitializer initializerOf(Class cls) const override {
    const ClassDescription &description = descriptionOf(cls);
    return description.flags & ClassDescription::kHasInitializer ? description.initializer
                                                                 : nullptr;
  }

  Members readClass(Class cls, ClassData &data) const override REQUIRES(modelLock) {
    const ClassDescription &description = descriptionOf(cls);
    data.strongLayout = description.strongLayout;
    data.weakLayout = description.weakLayout;
    data.forbidsAssociations = description.flags & ClassDescription::kForbidsAssociations;
    if (cls == data.nonMeta)
      readIvars(description, data);
    return {readMethods(description.methods), readProperties(description.properties),
            readProtocolList(description.protocols)};
  }

  Members readCategory(const void *record, bool classSide) const override REQUIRES(modelLock) {
    const auto &category = *static_cast<const CategoryRecord *>(record);
    return {readMethods(classSide ? category.classMethods : category.instanceMethods),
            readProperties(classSide ? category.classProperties : category.properties),
            readProtocolList(category.protocols)};
  }

  void readProtocol(Protocol *record, ProtocolData &data) const override REQUIRES(modelLock) {
    const auto &protocol = *reinterpret_cast<const ProtocolDescription *>(record);
    const char *const *extended = protocol.size > offsetof(ProtocolDescription, extendedTypes)
                                      ? protocol.extendedTypes
                                      : nullptr;
    auto readMethod = [&](const MethodEntry &entry) {
      SEL key = intern(entry.name);
      return ProtocolMethod{
          {key, const_cast<char *>(entry.types)}, key, extended ? *extended++ : entry.types};
    };
    for (size_t kind = 0; kind < std::size(protocol.methods); ++kind)
      data.methods[kind].prepend(
          Chunk<ProtocolMethod>::from(methodsOf(protocol.methods[kind]), readMethod));

    data.parents.prepend(readProtocolList(protocol.parents));
    data.properties[ProtocolData::kindOf(true, true)].prepend(readProperties(protocol.properties));
    if (protocol.size > offsetof(ProtocolDescription, classProperties))
      data.properties[ProtocolData::kindOf(true, false)].prepend(
          readProperties(protocol.classProperties));
  }
};

constexpr AppleFormat kFormat;

} // namespace

const Format &format() { return kFormat; }

IMP findLoadMethod(const List *methods) {
  for (MethodEntry entry : methodsOf(methods))
    if (isSameText(entry.name, "load"))
      return entry.imp;
  return nullptr;
}

} // namespace herald::apple

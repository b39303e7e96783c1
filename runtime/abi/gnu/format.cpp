#include "abi/gnu/format.h"

#include "abi/gnu/typed_selectors.h"
#include "support/report.h"

#include <algorithm>

namespace herald::gnu {

const char *GnuFormat::nameOf(Class cls) const {
  const ClassRecord &record = ClassRecord::of(cls);
  return cls->has(kGnuRecord) ? record.movedName : record.name;
}

SEL GnuFormat::methodName(SEL key, const char *types) const { return typedSelector(key, types); }

void GnuFormat::didInitialize(Class cls) const {
  // A direct class method tests this bit, and calls objc_send_initialize if it is clear.
  constexpr unsigned long kInitializedBit = 0x100;
  // Release: compiled code reads the bit with a plain load, and must then see what +initialize
  // wrote.
  for (Class half : {cls, cls->isa})
    ClassRecord::of(half).info.fetch_or(kInitializedBit, std::memory_order_release);
}

Chunk<Protocol *> *GnuFormat::readProtocolList(const ProtocolList *list) const {
  return list ? readProtocols({list->protocols, list->count}, *this) : nullptr;
}

// Gives each ivar its shape. The compiler has rounded the class's size up to its alignment, so
// positions count back from there. That works whatever size it took the superclass to have.
static void measureShapes(std::span<CompiledIvar> ivars, const ClassData &data, long recordedSize) {
  int64_t end = labs(recordedSize);
  int64_t start = 0;
  uint32_t knownAlignment = sizeof(void *);
  if (Class superclass = data.record->superclass()) {
    const ClassData &inherited = superclass->data();
    knownAlignment = inherited.alignment;
    start = static_cast<int64_t>(roundUp(inherited.instanceSize, sizeof(void *)));
    if (recordedSize <= 0)
      start -= static_cast<int64_t>(roundUp(inherited.instanceSize, inherited.alignment));
  }

  Vector<IvarShape> shapes;
  shapes.reserve(ivars.size());
  int64_t tail = end - start;
  for (const CompiledIvar &ivar : ivars) {
    shapes.push_back({ivar.compiledOffset - end, ivar.size, ivar.typeAlignment});
    tail = std::min(tail, end - ivar.compiledOffset - ivar.size);
    knownAlignment = std::max(knownAlignment, ivar.typeAlignment);
  }
  inferDeclaredAlignments(shapes, start - end, tail >= knownAlignment ? tail : 0);
  for (size_t index = 0; CompiledIvar & ivar : ivars)
    ivar.shape = shapes[index++];
}

// Returns what to add to the compiled offsets. The ivars move as one, which keeps bit-fields
// together, and keeps the others aligned once the strictest is.
static int32_t baseAfter(uint32_t inheritedSize, std::span<const CompiledIvar> ivars) {
  constexpr int32_t kWord = sizeof(void *);
  int32_t lowest = 0;
  for (const CompiledIvar &ivar : ivars)
    lowest = std::min(lowest, ivar.compiledOffset);
  auto base = static_cast<int32_t>(roundUp(inheritedSize - lowest, kWord));
  auto strictest = std::ranges::max_element(
      ivars, {}, [](const CompiledIvar &ivar) { return ivar.shape.alignment; });
  if (strictest != ivars.end() && strictest->compiledOffset % kWord == 0)
    while ((base + strictest->compiledOffset) % strictest->shape.alignment != 0)
      base += kWord;
  return base;
}

// Stops the program if a fragile class's superclass has grown into its ivars.
static void checkFragileLayout(std::span<const CompiledIvar> ivars, const ClassData &data,
                               const ClassData &inherited) {
  if (ivars.empty())
    return;
  // A fragile superclass's size is rounded up, and a subclass may use that padding.
  uint32_t inheritedEnd = 0;
  for (Class above = inherited.record; above && !inheritedEnd; above = above->superclass())
    above->data().ivars.forEach(
        [&](const objc_ivar &ivar) { inheritedEnd = std::max(inheritedEnd, ivar.offset + 1); });
  if (ivars[0].compiledOffset >= static_cast<int32_t>(inheritedEnd))
    return;
  fatal("the ivars of %s, in %s, overlap those of its superclass %s, in %s. Its ABI fixes their "
        "offsets, so recompile it against the superclass as it is now.",
        data.name.load(), data.image->object.path(), inherited.name.load(),
        inherited.image ? inherited.image->object.path() : "the runtime");
}

void placeIvars(std::span<CompiledIvar> ivars, ClassData &data, long recordedSize,
                void (*adjust)(std::span<CompiledIvar>)) {
  measureShapes(ivars, data, recordedSize);
  if (adjust)
    adjust(ivars);
  size_t fragileSize = std::max(recordedSize, 0L);
  int32_t base = 0;
  data.instanceSize = std::max(fragileSize, sizeof(Class));
  if (Class superclass = data.record->superclass()) {
    const ClassData &inherited = superclass->data();
    if (fragileSize)
      checkFragileLayout(ivars, data, inherited);
    else
      base = baseAfter(inherited.instanceSize, ivars);
    data.instanceSize = std::max(data.instanceSize, inherited.instanceSize);
    data.alignment = inherited.alignment;
  }

  Vector<OwnedWord> owned;
  for (auto &[ivar, compiledOffset, size, typeAlignment, shape] : ivars) {
    ivar.offset = base + compiledOffset;
    data.instanceSize = std::max(data.instanceSize, ivar.offset + size);
    // On GCC's runtime an instance is as aligned as malloc's memory, which any ivar may rely on.
    uint32_t assumed =
        fragileSize ? alignmentOf(shape.position | ivar.offset, kMallocAlignment) : 1;
    data.alignment = std::max({data.alignment, shape.alignment, ivar.offset ? assumed : 1,
                               suspectedAlignment(shape, ivar.type, ivar.offset)});
    bool isWeak = ivar.ownership == objc_ivar_memoryWeak;
    if (isWeak || ivar.ownership == objc_ivar_memoryStrong)
      for (uint32_t done = 0; done < size; done += sizeof(id))
        owned.push_back({ivar.offset + done, isWeak});
  }
  data.ivars.prepend(
      Chunk<objc_ivar>::from(ivars, [](const CompiledIvar &one) { return one.ivar; }));
  data.ownedWords.prepend(Chunk<OwnedWord>::from(owned, std::identity()));
}

} // namespace herald::gnu

// What the GNU formats share: the start of a class record, and the placing of ivars.
#pragma once

#include "model/image.h"
#include "model/ivar_alignment.h"
#include "model/protocol.h"

namespace herald::gnu {

// GCC's record ends soon after this; GNUstep's go on differently.
struct ClassRecord {
  Class isa;
  // The superclass's name in the older formats, until the class is linked.
  void *superclass;
  // The method cache takes the place of these two.
  const char *name;
  long version;
  std::atomic<unsigned long> info;
  // In a non-fragile class, minus the bytes that it adds.
  long instanceSize;
  void *ivars;
  void *methods;
  ClassData *data;
  const char *movedName;

  static ClassRecord &of(Class cls) { return *reinterpret_cast<ClassRecord *>(cls); }
};
static_assert(offsetof(ClassRecord, data) == objc_class::kGnuDataOffset);

// This is the same in every format.
struct ProtocolList {
  ProtocolList *next;
  size_t count;
  Protocol *protocols[];
};

// The start of a category in every format.
struct CategoryRecord {
  const char *name;
  const char *className;
  void *instanceMethods;
  void *classMethods;
  ProtocolList *protocols;
};

class GnuFormat : public Format {
public:
  const char *nameOf(Class cls) const final;
  SEL methodName(SEL key, const char *types) const final;
  void didInitialize(Class cls) const final;

  // These two take a class that is not yet linked. The first gives null for a root class, and the
  // second gives Nil until the superclass is linked.
  virtual const char *superclassName(Class cls) const = 0;
  virtual Class findSuperclass(Class cls) const REQUIRES(modelLock) = 0;
  // Returns the code of +load in a list of class methods, or null.
  virtual IMP findLoadMethod(const void *methods) const = 0;

protected:
  static constexpr size_t kRecordSize = 136;
  constexpr GnuFormat() : Format(kRecordSize, true) {}
  ~GnuFormat() = default;

  Chunk<Protocol *> *readProtocolList(const ProtocolList *list) const REQUIRES(modelLock);
};

struct CompiledIvar {
  objc_ivar ivar;
  // This counts from the end of the superclass as the compiler saw it, and so is negative in that
  // class's tail padding. In a fragile class it is final.
  int32_t compiledOffset;
  uint32_t size;
  uint32_t typeAlignment;
  // placeIvars() works these out.
  IvarShape shape{};
};

// Gives each ivar its offset, and the class its size and alignment. recordedSize is the size in the
// class's record. If there is an adjust function, it may first move the ivars apart.
void placeIvars(std::span<CompiledIvar> ivars, ClassData &data, long recordedSize,
                void (*adjust)(std::span<CompiledIvar>) = nullptr) REQUIRES(modelLock);

} // namespace herald::gnu

// A class: the compiler's record, and the data that the runtime attaches when it realizes it.
//
// Readers:  once they have seen kRealized, may use the flags, the superclass, the members and
//           whatever in ClassData is not marked as guarded, without a lock.
// Writers:  hold the model lock.
// Lifetime: for ever, or until objc_disposeClassPair, whose caller promises that nobody uses it.
#pragma once

#include "cache/method_cache.h"
#include "model/dialect.h"
#include "support/shared_index.h"

namespace herald {

struct Image;

// What hot paths need to know. These lie in the record, beside the cache.
enum ClassFlag : uint16_t {
  kMetaclass = 1 << 0,
  kRealized = 1 << 1,
  kInitialized = 1 << 2,
  kGnuRecord = 1 << 3,
  // The runtime may skip these messages and do their work itself.
  kStockCounts = 1 << 4,
  kStockAlloc = 1 << 5,
  kStockInit = 1 << 6,
  kStockDealloc = 1 << 7,
  // These say where instances keep their count, if not in the isa or a side table.
  kCountBeforeObject = 1 << 8,
  kImmortal = 1 << 9,
  kBlock = 1 << 10,
  // The class or a superclass has .cxx_construct, or .cxx_destruct.
  kConstructors = 1 << 11,
  kDestructors = 1 << 12,
  // A hidden subclass with one object's own methods.
  kPerObject = 1 << 13,
  kConstantCache = 1 << 14,
  kInitiatesDealloc = 1 << 15,
};

enum class Initialization : uint8_t {
  NotStarted,
  Running,
  // +initialize has returned, but that of a superclass has not.
  Returned,
  Done,
  // Another thread was running it when this process was forked.
  Orphaned,
};

enum class Origin : uint8_t {
  Compiled,
  // These two come from objc_allocateClassPair, before and after registration.
  UnderConstruction,
  Constructed,
  // It is a duplicate, and shares its metaclass and members with another class, so neither can be
  // disposed of.
  Shared,
};

// A larger instance comes from calloc, which leaves its pages untouched.
constexpr size_t kLargestPlainAllocation = 4096;

// How to make an instance that needs nothing but malloc.
struct alignas(uint32_t) PlainAllocation {
  // This is the size of the block, or 0 if the class has no such instances.
  uint16_t size;
  // The object starts this far into the block, after its count word.
  uint8_t prefix;
  bool packsIsa;
};

struct ClassData {
  // Debuggers tell this from the compiler's description by the top bit of the first word.
  uint32_t realizedMark = 1U << 31;
  uint32_t instanceSize = 0;
  std::atomic<PlainAllocation> plainAllocation = PlainAllocation{};
  uint32_t alignment = sizeof(void *);
  SharedIndex<objc_method> methodIndex{&modelSlab};

  Class record = nullptr;
  // The class, whether this is its data or its metaclass's.
  Class nonMeta = nullptr;
  std::atomic<const char *> name = nullptr;
  const Format *format = nullptr;
  const Dialect *dialect = nullptr;
  const Image *image = nullptr;

  // Each has the newest first, and so categories before the class's own.
  Chain<objc_method> methods;
  Chain<objc_property> properties;
  Chain<Protocol *> protocols;
  Chain<objc_ivar> ivars;
  Chain<OwnedWord> ownedWords;
  const uint8_t *strongLayout = nullptr;
  const uint8_t *weakLayout = nullptr;

  Class firstSubclass GUARDED_BY(modelLock) = nullptr;
  Class nextSibling GUARDED_BY(modelLock) = nullptr;
  Class previousSibling GUARDED_BY(modelLock) = nullptr;
  // This counts the classes up to kNearLevels below.
  uint32_t descendantCount GUARDED_BY(modelLock) = 0;
  // This is its index among the named classes that were made at run time.
  uint32_t placeInList GUARDED_BY(modelLock) = 0;

  // A metaclass has here the +initialize that it defines or inherits, or null.
  Method initializer GUARDED_BY(modelLock) = nullptr;

  // This is 0 unless the record is the runtime's to free.
  size_t ownedRecordSize = 0;

  // The profile shows these. A flush is any voiding, of one selector or of all.
  struct {
    uint32_t misses, growths, flushes;
  } cacheEvents GUARDED_BY(modelLock){};
  // If this is the class of another's zombies, it has that one's name here.
  const char *zombieOf = nullptr;

  std::atomic<int> version = 0;
  // These are the MethodGroups that it has a method of, and those changed since it was read.
  uint8_t ownGroups GUARDED_BY(modelLock) = 0;
  uint8_t changedGroups GUARDED_BY(modelLock) = 0;
  Initialization initialization GUARDED_BY(modelLock) = Initialization::NotStarted;
  Origin origin GUARDED_BY(modelLock) = Origin::Compiled;
  bool forbidsAssociations = false;
  // This is the tag of a class of GNUstep's small objects, and is its one allocated instance.
  std::atomic<uint8_t> smallObjectTag = 0;

  static ClassData &make() REQUIRES(modelLock) {
    return *new (modelSlab.take(sizeof(ClassData))) ClassData;
  }

  // Returns the bytes of an instance. A root class may declare no isa, but its instances have one.
  size_t allocatedSize() const { return std::max(roundUp(instanceSize, sizeof(id)), sizeof(id)); }

  Method findOwnMethod(SEL key) const {
    return methodIndex.find(AddressHash()(key),
                            [key](const objc_method &method) { return method.key == key; });
  }
};

} // namespace herald

struct objc_class {
  Class isa;
  std::atomic<Class> superclassLink;
  herald::MethodCache cache;
  // Apple's format: the compiler's description, and then the ClassData; Swift marks the low bits.
  // A GNU record has other uses for this word, and goes on to the one at 64.
  uintptr_t dataWord;

  static constexpr uintptr_t kSwiftBits = 3;
  static constexpr size_t kGnuDataOffset = 64;

  // Returns the ClassFlags. Acquire: pairs with setFlags(). It shows the data of a realized class,
  // and what an initialized one's +initialize wrote.
  uint16_t flags() const { return cache.flags.load(std::memory_order_acquire); }
  bool has(uint16_t flag) const { return flags() & flag; }
  void setFlags(uint16_t mask, uint16_t values) REQUIRES(herald::modelLock) {
    // Release: pairs with flags().
    cache.flags.store((flags() & ~mask) | (values & mask), std::memory_order_release);
  }
  void setFlags(uint16_t mask) REQUIRES(herald::modelLock) { setFlags(mask, mask); }

  // Returns the superclass. Acquire: pairs with linkRecords() and moveToSuperclass(), and shows the
  // superclass's record.
  Class superclass() const { return superclassLink.load(std::memory_order_acquire); }

  uintptr_t &dataSlot(uint16_t knownFlags) {
    size_t offset =
        knownFlags & herald::kGnuRecord ? kGnuDataOffset : offsetof(objc_class, dataWord);
    return *reinterpret_cast<uintptr_t *>(reinterpret_cast<char *>(this) + offset);
  }
  herald::ClassData &data(uint16_t knownFlags) {
    return *reinterpret_cast<herald::ClassData *>(dataSlot(knownFlags) & ~kSwiftBits);
  }
  herald::ClassData &data() { return data(flags()); }
};
static_assert(offsetof(objc_class, superclassLink) == CLASS_SUPERCLASS);
static_assert(offsetof(objc_class, cache) == CLASS_BUCKETS);
static_assert(offsetof(objc_method, imp) == METHOD_IMP);
static_assert(offsetof(objc_method, description.name) == METHOD_NAME);

namespace herald {

// Returns the name of a realized class, for use in a message.
inline const char *nameOf(Class cls) {
  // Acquire: pairs with the store of a name that a hook has supplied late, and shows its text.
  const char *name = cls->data().name.load(std::memory_order_acquire);
  return name ? name : "(unnamed)";
}

// Returns the sign that -[Class selector] starts with for a method of this class.
inline char signOf(Class cls) { return cls->has(kMetaclass) ? '+' : '-'; }

} // namespace herald

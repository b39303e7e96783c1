// The start of an object's life. Objects are malloc blocks, so that checkers and allocators see
// them.
#include "dispatch/initialize.h"
#include "objects/disposal.h"
#include "objects/lifetime_checks.h"
#include "objects/ownership.h"
#include "support/report.h"
#include "support/settings.h"

#include <algorithm>

namespace herald {
namespace {

constexpr size_t kWord = sizeof(void *);
// An object takes at least this much.
constexpr size_t kGranule = kMallocAlignment;

// Zeroes a block whose size is a multiple of a word, and at least a granule. calloc bypasses
// glibc's per-thread cache, and a call to memset costs more than a small object does.
inline void zero(char *block, size_t size) {
  constexpr size_t kLargestInline = 8 * kGranule;
  if (UNLIKELY(size > kLargestInline)) {
    memset(block, 0, size);
    return;
  }
  memset(block + size - kGranule, 0, kGranule);
  for (size_t done = 0; done + kGranule < size; done += kGranule) {
    memset(block + done, 0, kGranule);
    asm(""); // Keeps the compiler from making this loop a call again.
  }
}

// Zeroes the parts of a block that need it. A fresh page takes no memory for being read.
void zeroWhatIsUsed(char *block, size_t size) {
  static constexpr char kZeros[kLargestPlainAllocation] = {};
  for (size_t done = 0; done < size; done += sizeof kZeros)
    if (size_t part = std::min(sizeof kZeros, size - done); memcmp(block + done, kZeros, part) != 0)
      memset(block + done, 0, part);
}

// Returns zeroed memory, or null. It leaves the pages of a large block untouched.
char *allocateBlock(size_t size, size_t alignment) {
  bool isLarge = size > kLargestPlainAllocation;
  if (alignment <= kGranule && isLarge)
    return static_cast<char *>(calloc(1, size));
  auto *block = static_cast<char *>(
      alignment <= kGranule ? malloc(size) : aligned_alloc(alignment, roundUp(size, alignment)));
  if (!block)
    return nullptr;
  // A checker must see the memory written, and would object to its being read first.
  if (hasMemoryChecker) {
    explicit_bzero(block, size);
    markInitialized(block, size);
  } else if (isLarge) {
    zeroWhatIsUsed(block, size);
  } else {
    zero(block, size);
  }
  return block;
}

inline id startObject(char *address, uintptr_t isa) {
  *reinterpret_cast<uintptr_t *>(address) = isa;
  return reinterpret_cast<id>(address);
}

// Starts an object after a prefix, whose last word is the count word.
inline id startAfterPrefix(char *block, size_t prefix, Class cls) {
  id object = startObject(block + prefix, bitsOf(asObject(cls)));
  wordBefore(object).start(kPrefixSignature | (prefix - kWord));
  return object;
}

// Runs the C++ constructors of the ivars. If one throws or gives nil, the ivars of the superclasses
// are destroyed again.
bool runConstructors(id object, Class cls) {
  // Only a class with a constructor takes a frame: a hierarchy may be deeper than the stack.
  Method method = nullptr;
  while (cls && cls->has(kConstructors) &&
         !(method = cls->data().findOwnMethod(selectors.cxxConstruct)))
    cls = cls->superclass();
  if (!method)
    return true;
  if (!runConstructors(object, cls->superclass()))
    return false;
  struct Undo {
    id object;
    Class constructed;
    ~Undo() { runDestructors(object, constructed); }
  } undo{object, cls->superclass()};
  if (!call(method->code(), object, selectors.cxxConstruct))
    return false;
  undo.constructed = nullptr;
  return true;
}

id allocateWithoutConstructing(Class cls, size_t extraBytes) {
  const ClassData &data = realize(cls);
  if (UNLIKELY(cls->has(kMetaclass)) && !data.dialect->instantiatesMetaclasses)
    return nullptr;
  bool hasPrefix = cls->has(kCountBeforeObject);
  size_t prefix = hasPrefix ? data.alignment : 0;
  size_t size = prefix + data.allocatedSize();
  if (extraBytes > PTRDIFF_MAX || prefix > kPaddingMask)
    return nullptr;
  size = std::max(kGranule, roundUp(size + extraBytes, kWord));

  char *block = allocateBlock(size + roomForAnchor(), data.alignment);
  if (!block)
    return nullptr;
  id object =
      hasPrefix ? startAfterPrefix(block, prefix, cls) : startObject(block, firstIsaFor(cls));
  if (UNLIKELY(checksLifetimes()))
    noteBirth(object, block + size);
  return object;
}

[[gnu::noinline]] id createInstanceSlowly(Class cls, size_t extraBytes) {
  const ClassData &data = realize(cls);
  if (uintptr_t tag = data.smallObjectTag.load(std::memory_order_relaxed); UNLIKELY(tag))
    return reinterpret_cast<id>(tag);
  id object = allocateWithoutConstructing(cls, extraBytes);
  if (!object || !cls->has(kConstructors))
    return object;
  struct Abandon {
    id object;
    ~Abandon() {
      if (!object)
        return;
      if (checksLifetimes())
        noteDeath(object);
      free(blockOf(Instance(object)));
    }
  } guard{object};
  return runConstructors(object, cls) ? std::exchange(guard.object, nullptr) : nullptr;
}

// Makes an instance of a realized class that has these flags, or returns nil.
[[gnu::always_inline]] inline id createInstance(Class cls, uint16_t flags, size_t extraBytes = 0) {
  auto plain = cls->data(flags).plainAllocation.load(std::memory_order_relaxed);
  size_t size = plain.size + roundUp(extraBytes, kWord);
  bool isPlain = plain.size && extraBytes <= kLargestPlainAllocation;
  char *block = LIKELY(isPlain) ? static_cast<char *>(malloc(size)) : nullptr;
  if (UNLIKELY(!block))
    return createInstanceSlowly(cls, extraBytes);
  zero(block, size);
  if (!plain.prefix)
    return startObject(block, bitsOf(asObject(cls)) | (plain.packsIsa ? kPackedIsa : 0));
  return startAfterPrefix(block, plain.prefix, cls);
}

[[noreturn]] void reportFailedAllocation(Class cls) {
  fatal("out of memory: could not make an instance of %s, which takes %u bytes.", nameOf(cls),
        cls->data().instanceSize);
}

[[gnu::always_inline]] inline id allocateOrDie(Class cls, uint16_t flags) {
  id object = createInstance(cls, flags);
  if (UNLIKELY(!object) && !(flags & kConstructors))
    reportFailedAllocation(cls);
  return object;
}

[[gnu::noinline]] bool hasStockAllocOnceInitialized(Class metaclass) {
  if (metaclass->has(kInitialized))
    return false;
  realize(metaclass);
  initialize(metaclass);
  return metaclass->has(kStockAlloc);
}

// Says whether +alloc may be skipped. Compiled code may pass any object that it has typed as a
// Class.
inline bool hasStockAlloc(Class cls) {
  if (isTagged(asObject(cls)))
    return false;
  Class metaclass = classOfUntagged(asObject(cls));
  return LIKELY(metaclass->has(kStockAlloc)) || hasStockAllocOnceInitialized(metaclass);
}

void copyOwnedIvars(id copy, id original, Class cls) {
  for (; cls; cls = cls->superclass()) {
    cls->data().ownedWords.forEach([&](OwnedWord word) {
      if (word.isWeak)
        objc_copyWeak(ivarAt(copy, word.offset), ivarAt(original, word.offset));
      else
        objc_retain(*ivarAt(copy, word.offset));
    });
  }
}

} // namespace

} // namespace herald

using namespace herald;

id class_createInstance(Class cls, size_t extraBytes) {
  if (UNLIKELY(!cls))
    return nullptr;
  uint16_t flags = cls->flags();
  return LIKELY(flags & kRealized) ? createInstance(cls, flags, extraBytes)
                                   : createInstanceSlowly(cls, extraBytes);
}
EXPORT_ALIAS(class_createInstanceFromZone, class_createInstance);

unsigned class_createInstances(Class cls, size_t extraBytes, id *results, unsigned count) {
  unsigned made = 0;
  while (results && made < count && (results[made] = class_createInstance(cls, extraBytes)))
    ++made;
  markInitialized(static_cast<void *>(results), made * sizeof(id));
  return made;
}

id objc_alloc(Class cls) {
  if (LIKELY(cls && hasStockAlloc(cls)))
    return allocateOrDie(cls, cls->flags());
  return send(asObject(cls), selectors.alloc);
}

id objc_allocWithZone(Class cls) {
  if (LIKELY(cls && hasStockAlloc(cls)))
    return allocateOrDie(cls, cls->flags());
  return send(asObject(cls), selectors.allocWithZone, nullptr);
}

[[gnu::noinline]] static id allocInitSlowly(Class cls) {
  id object = objc_alloc(cls);
  if (!isTaggedOrNil(object) && Instance(object).flags & kStockInit)
    return object;
  return send(object, selectors.init);
}

id objc_alloc_init(Class cls) {
  if (UNLIKELY(isTaggedOrNil(asObject(cls)) || !classOfUntagged(asObject(cls))->has(kStockAlloc)))
    return allocInitSlowly(cls);
  uint16_t flags = cls->flags();
  id object = allocateOrDie(cls, flags);
  return LIKELY(flags & kStockInit) ? object : send(object, selectors.init);
}

id _objc_rootAlloc(Class cls) { return objc_allocWithZone(cls); }

id _objc_rootAllocWithZone(Class cls, objc_zone_t) {
  realize(cls);
  return allocateOrDie(cls, cls->flags());
}

id _objc_rootInit(id object) { return object; }

id objc_constructInstance(Class cls, void *bytes) {
  if (!cls || !bytes)
    return nullptr;
  realize(cls);
  id object = startObject(static_cast<char *>(bytes), firstIsaFor(cls));
  return runConstructors(object, cls) ? object : nullptr;
}

id object_copy(id object, size_t size) {
  if (isTaggedOrNil(object))
    return object;
  Class cls = visibleClassOf(object);
  const ClassData &data = realize(cls);
  size_t ownSize = roundUp(data.instanceSize, data.dialect->packsIsa ? kWord : 1);
  // A size that is too small to be the whole can only be the extra bytes.
  size_t extraBytes = data.dialect->copiesWholeSize && size >= ownSize ? size - ownSize : size;
  id copy = allocateWithoutConstructing(cls, extraBytes);
  if (!copy)
    return nullptr;
  memcpy(copy + 1, object + 1, std::max(ownSize + extraBytes, kWord) - kWord);
  copyOwnedIvars(copy, object, cls);
  return copy;
}
EXPORT_ALIAS(object_copyFromZone, object_copy);

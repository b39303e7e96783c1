// Selectors, of which there are two kinds.
//
// An interned selector is the odd address of the one copy of its name. An alias is the 8-aligned
// address of a SelectorRecord; GNU code has one in each image, and they carry types. Caches are
// keyed on whichever the caller passed, and everything else on the interned selector.
#pragma once

#include "support/abi.h"
#include "support/containers.h"
#include "support/locks.h"

#include <objc/objc.h>
#include <span>

namespace herald {

// The groups of methods whose override changes what the runtime does without a message.
enum MethodGroup : uint8_t {
  kCountMethods = 1,
  kAllocMethods = 2,
  kInitMethod = 4,
  kDeallocMethod = 8,
  kCxxMethods = 16,
  kInitializeMethod = 32,
};

// X(field, name, groups)
#define HERALD_SELECTORS(X)                                                                        \
  X(retain, "retain", kCountMethods)                                                               \
  X(release, "release", kCountMethods)                                                             \
  X(autorelease, "autorelease", kCountMethods)                                                     \
  X(retainCount, "retainCount", kCountMethods)                                                     \
  X(tryRetain, "_tryRetain", kCountMethods)                                                        \
  X(isDeallocating, "_isDeallocating", kCountMethods)                                              \
  X(allowsWeakReference, "allowsWeakReference", kCountMethods)                                     \
  X(retainWeakReference, "retainWeakReference", kCountMethods)                                     \
  X(stockCountsMarker, "_ARCCompliantRetainRelease", kCountMethods)                                \
  X(alloc, "alloc", kAllocMethods)                                                                 \
  X(allocWithZone, "allocWithZone:", kAllocMethods)                                                \
  X(init, "init", kInitMethod)                                                                     \
  X(stockAllocMarker, "_TrivialAllocInit", kAllocMethods | kInitMethod)                            \
  X(dealloc, "dealloc", kDeallocMethod)                                                            \
  X(cxxConstruct, ".cxx_construct", kCxxMethods)                                                   \
  X(cxxDestruct, ".cxx_destruct", kCxxMethods)                                                     \
  X(initiateDealloc, "_objc_initiateDealloc", 0)                                                   \
  X(setWeaklyReferenced, "_setWeaklyReferenced", 0)                                                \
  X(noteAssociatedObjects, "_noteAssociatedObjects", 0)                                            \
  X(load, "load", 0)                                                                               \
  X(initialize, "initialize", kInitializeMethod)                                                   \
  X(resolveInstanceMethod, "resolveInstanceMethod:", 0)                                            \
  X(resolveClassMethod, "resolveClassMethod:", 0)                                                  \
  X(forwardingTarget, "forwardingTargetForSelector:", 0)                                           \
  X(forwardInvocation, "forwardInvocation:", 0)                                                    \
  X(doesNotRecognize, "doesNotRecognizeSelector:", 0)                                              \
  X(rethrow, "rethrow", 0)                                                                         \
  X(addObject, "addObject:", 0)                                                                    \
  X(copy, "copy", 0)                                                                               \
  X(copyWithZone, "copyWithZone:", 0)                                                              \
  X(mutableCopyWithZone, "mutableCopyWithZone:", 0)                                                \
  X(makeNew, "new", 0)                                                                             \
  X(self, "self", 0)                                                                               \
  X(getClass, "class", 0)                                                                          \
  X(isKindOfClass, "isKindOfClass:", 0)                                                            \
  X(respondsToSelector, "respondsToSelector:", 0)

// The selectors that the runtime itself uses, interned.
struct CommonSelectors {
#define HERALD_FIELD(field, name, groups) SEL field;
  HERALD_SELECTORS(HERALD_FIELD)
#undef HERALD_FIELD
};
extern constinit CommonSelectors selectors;
void internCommonSelectors();

struct SelectorRecord {
  // The name, until the record is first used. Then the complement of the interned selector, which
  // is no address and no text.
  std::atomic<uintptr_t> nameOrBinding;
  const char *types;

  static constexpr uintptr_t kLowestBinding = ~uintptr_t{0} << 48;
  static uintptr_t bindingTo(SEL interned) { return ~reinterpret_cast<uintptr_t>(interned); }
  static SelectorRecord &of(SEL sel) { return *reinterpret_cast<SelectorRecord *>(sel); }
  SEL asSelector() { return reinterpret_cast<SEL>(this); }
  const char *name() const {
    uintptr_t word = nameOrBinding.load(std::memory_order_acquire);
    return reinterpret_cast<const char *>(word >= kLowestBinding ? ~word : word);
  }
};

struct SelectorUses;
struct TypedSelector;

// What precedes an interned name.
struct Selector {
  SelectorUses *uses GUARDED_BY(modelLock);
  std::atomic<TypedSelector *> typed;
  uint32_t nameLength;
  uint32_t nameHash;
  uint8_t groups;
  char name[];

  size_t hash() const { return nameHash; }
  SEL asSelector() { return reinterpret_cast<SEL>(name); }
  static Selector &of(SEL interned) {
    return *reinterpret_cast<Selector *>(reinterpret_cast<char *>(interned) -
                                         offsetof(Selector, name));
  }
};
// Odd, and with the bits of a bucket's state clear, as an alias's are.
static_assert(offsetof(Selector, name) % alignof(Selector) == 1 &&
              alignof(Selector) > BUCKET_STATE_MASK);

inline bool isRecord(SEL sel) { return !(reinterpret_cast<uintptr_t>(sel) & 1); }

// Null for an alias that is not bound.
inline SEL bindingOf(SEL sel) {
  if (UNLIKELY(reinterpret_cast<uintptr_t>(sel) % alignof(SelectorRecord)))
    return nullptr;
  // Acquire: pairs with the release in bind(), and so shows the interned name's bytes.
  uintptr_t word = SelectorRecord::of(sel).nameOrBinding.load(std::memory_order_acquire);
  return word >= SelectorRecord::kLowestBinding ? reinterpret_cast<SEL>(~word) : nullptr;
}

SEL intern(const char *name) EXCLUDES(selectorLock);
SEL resolveUnboundRecord(SEL sel) EXCLUDES(selectorLock);

// sel is not null. Under the model lock, it must be from a loaded image or the runtime.
inline SEL interned(SEL sel) {
  if (!isRecord(sel))
    return sel;
  SEL binding = bindingOf(sel);
  return LIKELY(binding) ? binding : resolveUnboundRecord(sel);
}

inline const char *nameOf(SEL sel) { return reinterpret_cast<const char *>(interned(sel)); }

// Also stops at a bare string, which an image that missed registration passes as a selector.
SEL checkedAndInterned(SEL sel) EXCLUDES(modelLock);

// After interned(sel). A debugger's record lies in no image, and may soon hold another name.
inline bool isPermanent(SEL sel) { return !isRecord(sel) || bindingOf(sel); }

// An image's records are bound one by one as they are used, which most never are.
void addSelectorRecords(std::span<SelectorRecord> records) EXCLUDES(selectorLock);

// The records added since the call that gave this cursor, which starts at 0. Empty at the end.
std::span<SelectorRecord> nextSelectorRecords(size_t &cursor) EXCLUDES(selectorLock);

} // namespace herald

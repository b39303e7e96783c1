// Selectors, of which there are two kinds.
//
// An interned selector is the odd address of the one copy of its name. A selector record is
// 8-aligned and carries types; GNU code has one in each image for each name that it sends. Caches
// are keyed on whichever the caller passed, and everything else on the interned selector.
#pragma once

#include "support/abi.h"
#include "support/containers.h"
#include "support/locks.h"

#include <objc/objc.h>
#include <span>

namespace herald {

// These are the groups of methods whose override changes what the runtime does without a message.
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

// These are the interned selectors that the runtime itself uses.
struct CommonSelectors {
#define HERALD_FIELD(field, name, groups) SEL field;
  HERALD_SELECTORS(HERALD_FIELD)
#undef HERALD_FIELD
};
extern constinit CommonSelectors selectors;
// Fills in the common selectors. It runs once, before any image is mapped.
void internCommonSelectors();

struct SelectorRecord {
  // This is the name until the record is first used. The record is then bound: this becomes the
  // complement of the interned selector, which is no address and no text.
  std::atomic<uintptr_t> nameOrBinding;
  const char *types;

  static constexpr uintptr_t kLowestBinding = ~uintptr_t{0} << 48;
  static uintptr_t bindingTo(SEL interned) { return ~reinterpret_cast<uintptr_t>(interned); }
  static SelectorRecord &of(SEL sel) { return *reinterpret_cast<SelectorRecord *>(sel); }
  SEL asSelector() { return reinterpret_cast<SEL>(this); }
  const char *name() const {
    // Acquire: pairs with the release in bind(), and so shows the interned name's bytes.
    uintptr_t word = nameOrBinding.load(std::memory_order_acquire);
    return reinterpret_cast<const char *>(word >= kLowestBinding ? ~word : word);
  }
};

struct SelectorUses;
struct TypedSelector;

// This header precedes an interned name.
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
// An interned selector is odd, and has the bits of a bucket's state clear, as a record has.
static_assert(offsetof(Selector, name) % alignof(Selector) == 1 &&
              alignof(Selector) > BUCKET_STATE_MASK);

inline bool isRecord(SEL sel) { return !(reinterpret_cast<uintptr_t>(sel) & 1); }

// Returns the interned selector that a record is bound to, or null if it is not yet bound.
inline SEL bindingOf(SEL sel) {
  if (UNLIKELY(reinterpret_cast<uintptr_t>(sel) % alignof(SelectorRecord)))
    return nullptr;
  // Acquire: pairs with the release in bind(), and so shows the interned name's bytes.
  uintptr_t word = SelectorRecord::of(sel).nameOrBinding.load(std::memory_order_acquire);
  return word >= SelectorRecord::kLowestBinding ? reinterpret_cast<SEL>(~word) : nullptr;
}

// Returns the interned selector for a name. It takes the lock only to add a new one.
SEL intern(const char *name) EXCLUDES(selectorLock);
// Returns the interned selector for a record that is not bound, and binds one of a loaded image.
SEL resolveUnboundRecord(SEL sel) EXCLUDES(selectorLock);

// Returns the interned selector for one of either kind, which is not null. Under the model lock,
// that must be from a loaded image or the runtime.
inline SEL interned(SEL sel) {
  if (!isRecord(sel))
    return sel;
  SEL binding = bindingOf(sel);
  return LIKELY(binding) ? binding : resolveUnboundRecord(sel);
}

inline const char *nameOf(SEL sel) { return reinterpret_cast<const char *>(interned(sel)); }

// Does what interned() does, but also stops the program at a bare string, which is what an image
// that missed registration passes as a selector.
SEL checkedAndInterned(SEL sel) EXCLUDES(modelLock);

// Says whether the selector will always stand for its name, and so may key a cache. Call interned()
// first, which binds every record but a debugger's: that lies in no image, and is soon reused.
inline bool isPermanent(SEL sel) { return !isRecord(sel) || bindingOf(sel); }

// Notes an image's records, which are bound one by one as they are used. Most never are.
void addSelectorRecords(std::span<SelectorRecord> records) EXCLUDES(selectorLock);

// Returns how many times addSelectorRecords() has been given some. It takes no lock.
size_t countSelectorRecordLists();

// Returns the list of records at the cursor, which starts at 0, and moves the cursor on. The list
// is empty past the last.
std::span<SelectorRecord> nextSelectorRecords(size_t &cursor) EXCLUDES(selectorLock);

} // namespace herald

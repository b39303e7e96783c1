// The blocks runtime. A heap block keeps a count word in its flags and reserved field, so it is
// retained, released and weakly referred to as any object is.
#include "blocks/blocks.h"

#include "objects/allocation.h"
#include "objects/ownership.h"

#include <Block_private.h>
#include <bit>
#include <cstring>

// Class records, which the loader fills in. Executables copy them, so their size is libobjc2's.
constexpr size_t kBlockClassWords = 17;
void *_NSConcreteStackBlock[kBlockClassWords] = {&herald::unfilledBlockClass};
void *_NSConcreteGlobalBlock[kBlockClassWords] = {&herald::unfilledBlockClass};
void *_NSConcreteMallocBlock[kBlockClassWords] = {&herald::unfilledBlockClass};
void *_NSConcreteAutoBlock[kBlockClassWords] = {&herald::unfilledBlockClass};
void *_NSConcreteFinalizingBlock[kBlockClassWords] = {&herald::unfilledBlockClass};

static_assert(offsetof(Block_layout, invoke) == BLOCK_INVOKE);

namespace herald {
namespace {

// The low bits of a heap __block variable's flags count its owners. A count this high stays.
constexpr int kByrefCountMask = BLOCK_BYREF_NEEDS_FREE - 1;
constexpr int kByrefCountStuck = BLOCK_BYREF_NEEDS_FREE / 2;

id asId(const void *block) { return static_cast<id>(const_cast<void *>(block)); }

// Other threads may be changing the count in the same word.
int flagsOf(const void *block) {
  return static_cast<int>(wordOfBlock(asId(block)).load(std::memory_order_relaxed));
}

Block_descriptor_2 *helpersOf(const void *block) {
  return reinterpret_cast<Block_descriptor_2 *>(
      static_cast<const Block_layout *>(block)->descriptor + 1);
}

// Nothing records how a block or a __block variable is aligned. But the original's address bounds
// that, and so does its size: after the header, a value starts at a multiple of its alignment.
struct HeapCopy {
  HeapCopy(const void *original, size_t size) {
    // Most are small. Those hold no vector, and padding would hide them from leak checkers.
    if (LIKELY(size < kWidestVector)) {
      copy = start = static_cast<char *>(allocate(size));
    } else {
      auto address = reinterpret_cast<uintptr_t>(original) | kWidestVector;
      size_t alignment =
          std::max(kMallocAlignment, std::min(address & -address, std::bit_floor(size - 1)));
      start = static_cast<char *>(allocate(size + alignment - kMallocAlignment));
      copy = start + (-reinterpret_cast<uintptr_t>(start) & (alignment - 1));
    }
    memcpy(copy, original, size);
  }

  // Where a heap block's flags keep copy - start, which is a multiple of 16 and below 64.
  static constexpr uintptr_t kPaddingMask = 0x30;
  char *start;
  char *copy;
};

[[gnu::noinline]] void *copyToHeap(const Block_layout *block) {
  HeapCopy heap(block, block->descriptor->size);
  auto *copy = reinterpret_cast<Block_layout *>(heap.copy);
  copy->isa = static_cast<void *>(_NSConcreteMallocBlock);
  auto flags = static_cast<unsigned>(block->flags) & ~(BLOCK_REFCOUNT_MASK | BLOCK_DEALLOCATING);
  wordOfBlock(asId(copy))
      .store(flags | BLOCK_NEEDS_FREE | (heap.copy - heap.start), std::memory_order_relaxed);
  if (flags & BLOCK_HAS_COPY_DISPOSE) {
    // A C++ copy constructor may throw.
    FreeUnlessKept guard{heap.start};
    helpersOf(block)->copy(copy, block);
    guard.keep();
  }
  return copy;
}

Block_byref_2 *helpersOfByref(Block_byref *variable) {
  return reinterpret_cast<Block_byref_2 *>(variable + 1);
}

Block_byref *moveToHeap(Block_byref *variable) {
  // If it has helpers, they construct the value again over these bytes.
  HeapCopy heap(variable, variable->size);
  auto *copy = reinterpret_cast<Block_byref *>(heap.copy);
  // Nothing else uses this field.
  copy->isa = heap.start;
  // One owner is the block, and the other the variable's scope.
  copy->flags = (variable->flags & ~kByrefCountMask) | BLOCK_BYREF_NEEDS_FREE | 2;
  copy->forwarding = variable->forwarding = copy;
  if (variable->flags & BLOCK_BYREF_HAS_COPY_DISPOSE)
    helpersOfByref(variable)->byref_keep(copy, variable);
  return copy;
}

Block_byref *retainByref(Block_byref *variable) {
  variable = variable->forwarding;
  std::atomic_ref flags(variable->flags);
  int seen = flags.load(std::memory_order_relaxed);
  if (!(seen & BLOCK_BYREF_NEEDS_FREE))
    return moveToHeap(variable);
  if (!(seen & kByrefCountStuck))
    flags.fetch_add(1, std::memory_order_relaxed);
  return variable;
}

void releaseByref(Block_byref *variable) {
  variable = variable->forwarding;
  std::atomic_ref flags(variable->flags);
  // Acquire: pairs with the other owners' releases.
  int seen = flags.load(std::memory_order_acquire);
  if (!(seen & BLOCK_BYREF_NEEDS_FREE) || (seen & kByrefCountStuck))
    return;
  race_detector::releasing(variable);
  // Only an owner can add one, so the only owner has no rival.
  if ((seen & kByrefCountMask) != 1 &&
      (flags.fetch_sub(1, std::memory_order_acq_rel) & kByrefCountMask) != 1)
    return;
  race_detector::acquired(variable);
  if (seen & BLOCK_BYREF_HAS_COPY_DISPOSE)
    helpersOfByref(variable)->byref_destroy(variable);
  free(variable->isa);
}

[[gnu::noinline]] void finishBlockRelease(id block, AtomicWord &word, uintptr_t before) {
  if (wasLastOwner(block, word, before))
    disposeOfBlock(block);
}

[[gnu::noinline]] void releaseBlockWithHints(id block, AtomicWord &word) {
  if (dropOwner(block, word))
    disposeOfBlock(block);
}

} // namespace

void disposeOfBlock(id block) {
  uintptr_t word = wordOfBlock(block).load(std::memory_order_relaxed);
  if (word & BLOCK_HAS_COPY_DISPOSE)
    helpersOf(block)->dispose(block);
  if (UNLIKELY(word & (kWeaklyReferenced | kHasAssociations)))
    dropSideData(block, word);
  free(reinterpret_cast<char *>(block) - (word & HeapCopy::kPaddingMask));
}

} // namespace herald

using namespace herald;

void *_Block_copy(const void *block) {
  int flags = block ? flagsOf(block) : BLOCK_IS_GLOBAL;
  if (flags & BLOCK_NEEDS_FREE)
    return addOwner(asId(block), wordOfBlock(asId(block)));
  if (!(flags & BLOCK_IS_GLOBAL))
    return copyToHeap(static_cast<const Block_layout *>(block));
  return asId(block);
}
EXPORT_ALIAS(objc_retainBlock, _Block_copy);

void _Block_release(const void *block) {
  if (!block || !(flagsOf(block) & BLOCK_NEEDS_FREE))
    return;
  AtomicWord &word = wordOfBlock(asId(block));
  // Out of line, so that the usual path needs no frame.
  if (race_detector::needsHints())
    return releaseBlockWithHints(asId(block), word);
  if (uintptr_t before = removeOwner(word); extraOwners(before) <= 0)
    finishBlockRelease(asId(block), word, before);
}

bool _Block_tryRetain(const void *block) {
  return !(flagsOf(block) & BLOCK_NEEDS_FREE) || tryToAddOwner(wordOfBlock(asId(block)));
}

bool _Block_isDeallocating(const void *block) {
  return flagsOf(block) & BLOCK_NEEDS_FREE &&
         isDying(wordOfBlock(asId(block)).load(std::memory_order_relaxed));
}

void _Block_object_assign(void *destination, const void *value, int flags) {
  void *stored = asId(value);
  if (flags == BLOCK_FIELD_IS_OBJECT)
    stored = retain(asId(value));
  else if (flags == BLOCK_FIELD_IS_BLOCK)
    stored = _Block_copy(value);
  else if ((flags & ~BLOCK_FIELD_IS_WEAK) == BLOCK_FIELD_IS_BYREF)
    stored = retainByref(static_cast<Block_byref *>(stored));
  *static_cast<void **>(destination) = stored;
}

void _Block_object_dispose(const void *value, int flags) {
  if (flags == BLOCK_FIELD_IS_OBJECT)
    release(asId(value));
  else if (flags == BLOCK_FIELD_IS_BLOCK)
    _Block_release(value);
  else if ((flags & ~BLOCK_FIELD_IS_WEAK) == BLOCK_FIELD_IS_BYREF)
    releaseByref(static_cast<Block_byref *>(const_cast<void *>(value)));
}

const char *_Block_signature(void *block) {
  int flags = block ? flagsOf(block) : 0;
  if (!(flags & BLOCK_HAS_SIGNATURE))
    return nullptr;
  size_t helpers = flags & BLOCK_HAS_COPY_DISPOSE ? 1 : 0;
  return reinterpret_cast<Block_descriptor_3 *>(helpersOf(block) + helpers)->signature;
}
EXPORT_ALIAS(block_getType_np, _Block_signature);

bool _Block_has_signature(void *block) { return _Block_signature(block) != nullptr; }

bool _Block_use_stret(void *block) {
  constexpr int kBoth = BLOCK_HAS_SIGNATURE | BLOCK_USE_STRET;
  return (flagsOf(block) & kBoth) == kBoth;
}

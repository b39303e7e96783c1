// The blocks runtime. A heap block keeps a count word in its flags and reserved field, so it is
// retained, released and weakly referred to as any object is.
#include "blocks/blocks.h"

#include "blocks/heap_copy.h"
#include "blocks/variables.h"
#include "objects/allocation.h"
#include "objects/ownership.h"

#include <Block_private.h>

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

id asId(const void *block) { return static_cast<id>(const_cast<void *>(block)); }

// Other threads may be changing the count in the same word.
int flagsOf(const void *block) {
  return static_cast<int>(wordOfBlock(asId(block)).load(std::memory_order_relaxed));
}

Block_descriptor_2 *helpersOf(const void *block) {
  return reinterpret_cast<Block_descriptor_2 *>(
      static_cast<const Block_layout *>(block)->descriptor + 1);
}

[[gnu::noinline]] void *copyToHeap(const Block_layout *block) {
  HeapCopy heap(block, block->descriptor->size);
  auto *copy = reinterpret_cast<Block_layout *>(heap.copy);
  copy->isa = static_cast<void *>(_NSConcreteMallocBlock);
  auto flags = static_cast<unsigned>(block->flags) & ~(BLOCK_REFCOUNT_MASK | BLOCK_DEALLOCATING);
  wordOfBlock(asId(copy)).store(flags | BLOCK_NEEDS_FREE | heap.flag(), std::memory_order_relaxed);
  if (flags & BLOCK_HAS_COPY_DISPOSE) {
    // A C++ copy constructor may throw.
    FreeUnlessKept guard{heap.start};
    helpersOf(block)->copy(copy, block);
    guard.keep();
  }
  return copy;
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
  free(HeapCopy::startOf(block, word));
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
    stored = retainVariable(static_cast<Block_byref *>(stored));
  else if (flags == (BLOCK_FIELD_IS_BLOCK | BLOCK_BYREF_CALLER))
    stored = blockForMovedVariable(destination, stored);
  *static_cast<void **>(destination) = stored;
}

void _Block_object_dispose(const void *value, int flags) {
  if (flags == BLOCK_FIELD_IS_OBJECT)
    release(asId(value));
  else if (flags == BLOCK_FIELD_IS_BLOCK)
    _Block_release(value);
  else if ((flags & ~BLOCK_FIELD_IS_WEAK) == BLOCK_FIELD_IS_BYREF)
    releaseVariable(static_cast<Block_byref *>(const_cast<void *>(value)));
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

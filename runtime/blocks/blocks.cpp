// The blocks runtime. A heap block keeps a count word in its flags and reserved field, so it is
// retained, released and weakly referred to as any object is.
#include "blocks/blocks.h"

#include "blocks/heap_copy.h"
#include "blocks/variables.h"
#include "objects/disposal.h"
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

// Returns the block's flags. Other threads may be changing the count in the same word.
int flagsOf(const void *block) {
  return static_cast<int>(wordOfBlock(asId(block)).load().bits(UINT32_MAX));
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
  wordOfBlock(asId(copy)).start(flags | BLOCK_NEEDS_FREE | heap.markPadding());
  if (flags & BLOCK_HAS_COPY_DISPOSE) {
    // A C++ copy constructor may throw.
    FreeUnlessKept guard{heap.start};
    helpersOf(block)->copy(copy, block);
    guard.keep();
  }
  return copy;
}

} // namespace

id copyBlock(id block) { return static_cast<id>(_Block_copy(block)); }

void disposeOfBlock(id block) {
  Count count = wordOfBlock(block).load();
  if (count.bits(BLOCK_HAS_COPY_DISPOSE))
    helpersOf(block)->dispose(block);
  if (uintptr_t kinds = count.bits(kWeaklyReferenced | kHasAssociations); UNLIKELY(kinds))
    dropSideData(block, kinds);
  free(HeapCopy::startOf(block, count.bits(UINT32_MAX)));
}

} // namespace herald

using namespace herald;

void *_Block_copy(const void *block) {
  int flags = block ? flagsOf(block) : BLOCK_IS_GLOBAL;
  if (flags & BLOCK_NEEDS_FREE)
    return wordOfBlock(asId(block)).addOwner(asId(block));
  if (!(flags & BLOCK_IS_GLOBAL))
    return copyToHeap(static_cast<const Block_layout *>(block));
  return asId(block);
}
EXPORT_ALIAS(objc_retainBlock, _Block_copy);

void _Block_release(const void *block) {
  if (block && flagsOf(block) & BLOCK_NEEDS_FREE)
    wordOfBlock(asId(block)).removeOwner<disposeOfBlock>(asId(block));
}

bool _Block_tryRetain(const void *block) {
  return !(flagsOf(block) & BLOCK_NEEDS_FREE) || wordOfBlock(asId(block)).tryToAddOwner();
}

bool _Block_isDeallocating(const void *block) {
  return flagsOf(block) & BLOCK_NEEDS_FREE && wordOfBlock(asId(block)).load().isDying();
}

void _Block_object_assign(void *destination, const void *value, int flags) {
  void *stored = asId(value);
  if ((flags & ~BLOCK_FIELD_IS_WEAK) == BLOCK_FIELD_IS_BYREF)
    return captureVariable(*static_cast<Block_byref **>(destination),
                           static_cast<Block_byref *>(stored));
  if (flags == BLOCK_FIELD_IS_OBJECT)
    stored = retain(asId(value));
  else if (flags == BLOCK_FIELD_IS_BLOCK)
    stored = _Block_copy(value);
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

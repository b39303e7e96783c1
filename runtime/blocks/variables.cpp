#include "blocks/variables.h"

#include "blocks/heap_copy.h"
#include "model/dialect.h"

namespace herald {
namespace {

// The low bits of a heap variable's flags count its owners. A count this high stays.
constexpr int kCountMask = BLOCK_BYREF_NEEDS_FREE - 1;
constexpr int kCountStuck = BLOCK_BYREF_NEEDS_FREE / 2;

// This is how GNUstep's ABI lays out a variable of block type. The last field is the runtime's.
struct BlockVariable {
  Block_byref header;
  Block_byref_2 helpers;
  void *value;
  void *copiedBlock;

  // Returns the variable in this form if it could be one, or else null.
  static BlockVariable *of(Block_byref *variable) {
    return variable->size == offsetof(BlockVariable, copiedBlock)
               ? reinterpret_cast<BlockVariable *>(variable)
               : nullptr;
  }
};

Block_byref_2 *helpersOf(Block_byref *variable) {
  return reinterpret_cast<Block_byref_2 *>(variable + 1);
}

Block_byref *moveToHeap(Block_byref *variable) {
  // If it has helpers, they construct the value again over these bytes.
  HeapCopy heap(variable, variable->size, BlockVariable::of(variable) ? sizeof(void *) : 0);
  auto *copy = reinterpret_cast<Block_byref *>(heap.copy);
  // Nothing else uses this field.
  copy->isa = heap.start;
  // One owner is the block, and the other the variable's scope.
  copy->flags = (variable->flags & ~kCountMask) | BLOCK_BYREF_NEEDS_FREE | 2;
  copy->forwarding = variable->forwarding = copy;
  if (!(variable->flags & BLOCK_BYREF_HAS_COPY_DISPOSE))
    return copy;
  if (BlockVariable *holder = BlockVariable::of(copy))
    holder->copiedBlock = nullptr;
  helpersOf(variable)->byref_keep(copy, variable);
  return copy;
}

// Destroys the value of a heap variable that has helpers. libobjc2 releases whichever block the
// variable has by then, although an assignment did not retain it; this releases only its own copy.
void destroyValue(Block_byref *variable) {
  helpersOf(variable)->byref_destroy(variable);
  BlockVariable *holder = BlockVariable::of(variable);
  if (holder && holder->copiedBlock && holder->copiedBlock == holder->value)
    _Block_release(holder->copiedBlock);
}

} // namespace

void captureVariable(Block_byref *&field, Block_byref *variable) {
  field = variable = variable->forwarding;
  std::atomic_ref flags(variable->flags);
  // Relaxed, twice: the caller is an owner already, so the count cannot reach zero meanwhile.
  int seen = flags.load(std::memory_order_relaxed);
  if (!(seen & BLOCK_BYREF_NEEDS_FREE))
    field = moveToHeap(variable);
  else if (!(seen & kCountStuck))
    fetchAndAdd(flags, 1, std::memory_order_relaxed);
}

void releaseVariable(Block_byref *variable) {
  variable = variable->forwarding;
  std::atomic_ref flags(variable->flags);
  // Acquire, here and below: pairs with the other owners' subtractions, so that their uses of the
  // value come before its destruction.
  int seen = flags.load(std::memory_order_acquire);
  if (!(seen & BLOCK_BYREF_NEEDS_FREE) || (seen & kCountStuck))
    return;
  race_detector::releasing(variable);
  // Only an owner can add one, so the only owner has no rival.
  if ((seen & kCountMask) != 1 &&
      (fetchAndAdd(flags, -1, std::memory_order_acq_rel) & kCountMask) != 1)
    return;
  race_detector::acquired(variable);
  if (seen & BLOCK_BYREF_HAS_COPY_DISPOSE)
    destroyValue(variable);
  free(variable->isa);
}

void *blockForMovedVariable(void *field, void *block) {
  if (!block || !processDialect().copiesBlocksInVariables())
    return block;
  auto *header =
      reinterpret_cast<Block_byref *>(static_cast<char *>(field) - offsetof(BlockVariable, value));
  BlockVariable *holder = header->forwarding == header ? BlockVariable::of(header) : nullptr;
  return holder ? holder->copiedBlock = _Block_copy(block) : block;
}

} // namespace herald

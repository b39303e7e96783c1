// Finding the allocations that nothing points to.
//
// All writable memory that is not a known allocation is a root: variables, stacks, and whatever was
// mapped or allocated unseen. Any word that points into an allocation counts as a reference.
#pragma once

#include "tools/lifetimes/allocations.h"

#include <optional>

namespace herald::tools {

struct ExitingThread {
  Range unusedStack;
  std::vector<uintptr_t> registers;
};

struct Census {
  // These are in the order of their addresses. A block that was copied counts as an object.
  std::vector<Allocation> unreachable;
  size_t objects = 0, leakedObjects = 0;
  // Nothing reaches these either, but +initialize or +load has made them.
  size_t excusedObjects = 0;
};

// This clears every weak reference, so the process must be a copy that is made for the purpose.
Census findUnreachable(const ExitingThread &thread);

bool isBlock(id object);

// Returns the index of the allocation that holds the address, in a list that is in order.
std::optional<size_t> findAllocation(std::span<const Allocation> allocations, uintptr_t address);

inline std::span<const uintptr_t> wordsIn(Range range) {
  uintptr_t first = __builtin_align_up(range.begin, sizeof(uintptr_t));
  size_t count = range.end > first ? (range.end - first) / sizeof(uintptr_t) : 0;
  return {reinterpret_cast<const uintptr_t *>(first), count};
}

} // namespace herald::tools

#include "model/ivar_alignment.h"

#include "support/heap.h"

#include <algorithm>
#include <bit>

namespace herald {

// Raises the ivar's alignment, if its position allows one that would explain this much padding.
static void explainPadding(IvarShape &ivar, int64_t padding) {
  // A position may be far better aligned than was asked for, by chance.
  constexpr uint64_t kUsualLimit = 256;
  constexpr uint64_t kLimit = 4096;
  uint64_t limit =
      std::clamp(std::bit_ceil(static_cast<uint64_t>(padding) + 1), kUsualLimit, kLimit);
  uint32_t possible = alignmentOf(ivar.position, limit);
  // Every instance is aligned to a word anyway.
  if (possible > padding && possible > sizeof(void *))
    ivar.alignment = std::max(ivar.alignment, possible);
}

void inferDeclaredAlignments(std::span<IvarShape> ivars, int64_t start, int64_t spareTail) {
  int64_t end = start;
  for (IvarShape &ivar : ivars) {
    if (ivar.position - end >= ivar.alignment)
      explainPadding(ivar, ivar.position - end);
    if (spareTail)
      explainPadding(ivar, spareTail);
    end = std::max(end, ivar.position + ivar.size);
  }
}

uint32_t suspectedAlignment(const IvarShape &ivar, const char *type, uint32_t offset) {
  char kind = type ? *type : '\0';
  if (kind != '[' && kind != '{' && kind != '(')
    return 1;
  return alignmentOf(ivar.position | offset | ivar.size,
                     kind == '[' ? kWidestVector : kMallocAlignment);
}

} // namespace herald

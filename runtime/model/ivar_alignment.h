// How strictly compiled ivars must be aligned.
//
// No ABI records an ivar's alignment attribute; at most it records the alignment of its type. But
// the compiler's layout gives the attribute away, by padding that the types do not explain.
#pragma once

#include <cstdint>
#include <span>

namespace herald {

struct IvarShape {
  // This is measured from a place that the compiler aligned for every ivar of the class, and may be
  // negative.
  int64_t position;
  uint32_t size;
  uint32_t alignment;
};

// Raises the alignment of each ivar that padding shows to have an attribute, to the most that its
// position allows. The ivars are in the compiler's order, and the inherited ones end at start.
// spareTail is the padding at the end of the class, if the types do not explain it, or else 0.
void inferDeclaredAlignments(std::span<IvarShape> ivars, int64_t start, int64_t spareTail);

// Returns the alignment that an instance needs, if this ivar has an attribute that took no padding.
// Only an array or a structure is given that benefit of the doubt, since only those are loaded as
// vectors. The offset is the ivar's final one.
uint32_t suspectedAlignment(const IvarShape &ivar, const char *type, uint32_t offset);

// Returns the largest power of two, up to the limit, that divides the number.
constexpr uint32_t alignmentOf(int64_t number, uint32_t limit) {
  return static_cast<uint32_t>((number | limit) & -(number | limit));
}

} // namespace herald

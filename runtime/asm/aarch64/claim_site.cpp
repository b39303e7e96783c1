#include "asm/claim_site.h"

namespace herald {

bool leadsToClaim(const uint8_t *start, const uint8_t *site, const void *) {
  const uint8_t *code = start;
  bool isMarked = false;
  for (unsigned count = 0; mayRead(code, site, count); ++count) {
    uint32_t word = *reinterpret_cast<const uint32_t *>(code);
    auto matches = [word](uint32_t mask, uint32_t bits) { return (word & mask) == bits; };
    if (matches(0xFC000000, 0x94000000) || matches(0xFFFFFC1F, 0xD63F0000)) // bl, blr
      return isMarked && code + sizeof word == site;
    isMarked |= word == kClaimMarker;

    if (matches(0xFC000000, 0x14000000)) // b, with a signed 26-bit distance in words
      code += static_cast<int32_t>(word << 6) >> 4;
    else if (matches(0xFFFFF01F, 0xD503201F) || !matches(0x1C000000, 0x14000000)) // hint, no branch
      code += sizeof word;
    else
      break;
  }
  return false;
}

} // namespace herald

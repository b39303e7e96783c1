#include "asm/instruction.h"

namespace herald {

Instruction decodeInstruction(const uint8_t *address) {
  using enum Instruction::Kind;
  const auto *words = reinterpret_cast<const uint32_t *>(address);
  const auto *next = reinterpret_cast<const uint8_t *>(words + 1);
  auto matches = [word = *words](uint32_t mask, uint32_t bits) { return (word & mask) == bits; };

  if (matches(0xFC000000, 0x14000000)) // b, with a signed 26-bit distance in words
    return {Straight, address + (static_cast<int32_t>(*words << 6) >> 4)};
  if (matches(0xFC000000, 0x94000000) || matches(0xFFFFFC1F, 0xD63F0000)) // bl, blr
    return {Call, next};
  bool isHint = matches(0xFFFFF01F, 0xD503201F);
  bool isBranchOrSystem = matches(0x1C000000, 0x14000000);
  return {isHint || !isBranchOrSystem ? Straight : Other, next};
}

} // namespace herald

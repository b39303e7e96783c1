// This knows moves, integer arithmetic, jumps and calls, which is what spills, stack adjustments,
// coverage counters and the large code model need.
#include "asm/instruction.h"

#include <cstring>

namespace herald {

// Returns the address after a ModRM byte, and after the index and displacement that it calls for.
static const uint8_t *skipOperand(const uint8_t *modRm) {
  unsigned mode = *modRm >> 6;
  bool hasIndex = mode != 3 && (*modRm & 7) == 4;
  bool lacksBase = mode == 0 && (modRm[hasIndex] & 7) == 5;
  unsigned displacement = mode == 1 ? 1 : mode == 2 || lacksBase ? 4 : 0;
  return modRm + 1 + hasIndex + displacement;
}

template <typename Distance> static const uint8_t *jumpTarget(const uint8_t *operand) {
  Distance distance;
  memcpy(&distance, operand, sizeof distance);
  return operand + sizeof distance + distance;
}

Instruction decodeInstruction(const uint8_t *address) {
  using enum Instruction::Kind;
  // A linker pads a call with an address-size prefix, and an atomic counter has a lock prefix.
  address += *address == 0x67 || *address == 0xF0;
  bool isWide = (*address & 0xF8) == 0x48;
  address += (*address & 0xF0) == 0x40; // REX
  uint8_t opcode = *address++;

  // The first 64 opcodes are eight operations, of which each has four forms with a ModRM byte.
  if ((opcode & 0xC4) == 0 || (opcode & 0xFC) == 0x88 || opcode == 0x8D) // add to cmp, mov, lea
    return {Straight, skipOperand(address)};
  if ((opcode & 0xF0) == 0x50 || opcode == 0x90) // push, pop, nop
    return {Straight, address};
  if ((opcode & 0xF8) == 0xB8) // mov of a constant to a register
    return {Straight, address + (isWide ? 8 : 4)};

  switch (opcode) {
  case 0x80: // Arithmetic or mov with an 8-bit constant.
  case 0x83:
  case 0xC6:
    return {Straight, skipOperand(address) + 1};
  case 0x81: // The same with a 32-bit constant.
  case 0xC7:
    return {Straight, skipOperand(address) + 4};
  case 0xEB:
    return {Straight, jumpTarget<int8_t>(address)};
  case 0xE9:
    return {Straight, jumpTarget<int32_t>(address)};
  case 0xE8:
    return {Call, address + 4};
  case 0xFF: {
    unsigned operation = *address >> 3 & 7; // inc, dec, call, and others
    return {operation < 2 ? Straight : operation == 2 ? Call : Other, skipOperand(address)};
  }
  default:
    return {Other, address};
  }
}

} // namespace herald

// This knows moves, integer arithmetic, jumps and calls, which is what spills, stack adjustments
// and coverage counters need.
#include "asm/claim_site.h"

#include <string_view>

namespace herald {
namespace {

struct Instruction {
  enum class Kind : uint8_t {
    // It always goes on to one instruction, which for a direct jump is its target.
    Straight,
    Call,
    // It may branch, or it is not one that is known here.
    Other,
  };
  Kind kind;
  const uint8_t *next;
  // This is the target of a call, unless that is in a register.
  const uint8_t *callee = nullptr;
};

template <typename T> T read(const uint8_t *address) {
  T value;
  memcpy(static_cast<void *>(&value), address, sizeof value);
  return value;
}

// Returns the address after a ModRM byte, and after the index and displacement that it calls for.
const uint8_t *skipOperand(const uint8_t *modRm) {
  unsigned mode = *modRm >> 6;
  bool hasIndex = mode != 3 && (*modRm & 7) == 4;
  bool lacksBase = mode == 0 && (modRm[hasIndex] & 7) == 5;
  unsigned displacement = mode == 1 ? 1 : mode == 2 || lacksBase ? 4 : 0;
  return modRm + 1 + hasIndex + displacement;
}

// Returns the address that an instruction's last operand gives as a distance from its end.
template <typename Distance> const uint8_t *relative(const uint8_t *operand) {
  return operand + sizeof(Distance) + read<Distance>(operand);
}

// Decodes the instruction at this address, and reads nothing past its end.
Instruction decode(const uint8_t *address) {
  using enum Instruction::Kind;
  // A linker pads a call with an address-size prefix, and an atomic counter has a lock prefix.
  address += *address == 0x67 || *address == 0xF0;
  uint8_t rex = (*address & 0xF0) == 0x40 ? *address++ : 0;
  uint8_t opcode = *address++;

  // The first 64 opcodes are eight operations, of which each has four forms with a ModRM byte.
  if ((opcode & 0xC4) == 0 || (opcode & 0xFC) == 0x88 || opcode == 0x8D) // add to cmp, mov, lea
    return {Straight, skipOperand(address)};
  if ((opcode & 0xF0) == 0x50 || opcode == 0x90) // push, pop, nop
    return {Straight, address};
  if ((opcode & 0xF8) == 0xB8) // mov of a constant to a register
    return {Straight, address + (rex & 8 ? 8 : 4)};

  switch (opcode) {
  case 0x80: // Arithmetic or mov with an 8-bit constant.
  case 0x83:
  case 0xC6:
    return {Straight, skipOperand(address) + 1};
  case 0x81: // The same with a 32-bit constant.
  case 0xC7:
    return {Straight, skipOperand(address) + 4};
  case 0xEB:
    return {Straight, relative<int8_t>(address)};
  case 0xE9:
    return {Straight, relative<int32_t>(address)};
  case 0xE8:
    return {Call, address + 4, relative<int32_t>(address)};
  case 0xFF: {
    unsigned operation = *address >> 3 & 7; // inc, dec, call, and others
    if (operation != 2)
      return {operation < 2 ? Straight : Other, skipOperand(address)};
    bool isThroughSlot = *address == 0x15; // call *distance(%rip)
    return {Call, skipOperand(address),
            isThroughSlot ? read<const uint8_t *>(relative<int32_t>(address + 1)) : nullptr};
  }
  default:
    return {Other, address};
  }
}

// Returns the function that a PLT entry leads to, or the address itself if that is no such entry.
// The code there has just run, so it can be read, and its slot is bound.
const uint8_t *throughPlt(const uint8_t *entry) {
  const uint8_t *code = entry;
  auto skip = [&code](std::string_view start, size_t size) {
    bool matches = std::equal(start.begin(), start.end(), reinterpret_cast<const char *>(code));
    code += matches ? size : 0;
    return matches;
  };
  skip("\xF3\x0F\x1E\xFA", 4); // endbr64
  skip("\x41\xBB", 6);         // mov $index, %r11d
  skip("\xF2", 1);             // bnd
  return skip("\xFF\x25", 2) ? read<const uint8_t *>(relative<int32_t>(code)) : entry;
}

} // namespace

bool leadsToClaim(const uint8_t *start, const uint8_t *site, const void *claim) {
  Instruction step = {Instruction::Kind::Straight, start};
  for (unsigned count = 0; step.kind == Instruction::Kind::Straight; ++count) {
    if (!mayRead(step.next, site, count))
      return false;
    step = decode(step.next);
  }
  return step.callee && step.next == site &&
         (step.callee == claim || throughPlt(step.callee) == claim);
}

} // namespace herald

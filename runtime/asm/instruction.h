// Reading the few instructions that a compiler puts between a call and the use of its result.
#pragma once

#include <cstdint>

namespace herald {

struct Instruction {
  enum class Kind : uint8_t {
    // It always goes on to one instruction, which for a jump is its target.
    Straight,
    Call,
    // It may branch, or it is not one that is known here.
    Other,
  };
  Kind kind;
  const uint8_t *next;
};

// Decodes the instruction at this address, and reads nothing past its end.
Instruction decodeInstruction(const uint8_t *address);

// In optimized code, a call whose result is claimed returns to these four bytes, and the claiming
// call returns 8 bytes later.
constexpr uintptr_t kUsualClaimDistance = 8;
#ifdef __x86_64__
constexpr uint32_t kUsualClaimStart = 0xE8C78948; // mov %rax, %rdi; call
#else
constexpr uint32_t kUsualClaimStart = 0xAA1D03FD; // mov x29, x29
#endif

} // namespace herald

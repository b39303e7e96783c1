// Reading the few instructions that a compiler puts between a call and the claim of its result.
//
// That the claim returns to the next call's site proves too little, because that call may be to a
// function that ends in a jump to the claim. On aarch64 a real claim follows a marker instruction.
// x86_64 has no marker, so there the call's target is followed.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace herald {

// This is aarch64's marker, mov x29, x29.
constexpr uint32_t kClaimMarker = 0xAA1D03FD;

// Says whether the code at start runs, with no choice and no other call, into a call of the claim
// function that returns to site.
bool leadsToClaim(const uint8_t *start, const uint8_t *site, const void *claim);

// Says whether the next instruction may be read. The start may lie in code that has since been
// unloaded, so only code near the site is read.
inline bool mayRead(const uint8_t *code, const uint8_t *site, unsigned instructionsRead) {
  constexpr ptrdiff_t kFarthest = 256;
  constexpr unsigned kMostInstructions = 16;
  return instructionsRead < kMostInstructions && std::abs(site - code) <= kFarthest;
}

// In optimized code, the sequence takes 8 bytes. This returns a number that stands for what such a
// sequence calls, so that one check by leadsToClaim() serves many sites. For any other it gives 0.
inline uintptr_t usualCallee(const uint8_t *start, const uint8_t *site) {
  uint32_t words[2];
  if (site - start != sizeof words)
    return 0;
  memcpy(words, start, sizeof words);
#ifdef __x86_64__
  constexpr uint32_t kMoveAndCall = 0xE8C78948; // mov %rax, %rdi; call
  return words[0] == kMoveAndCall
             ? reinterpret_cast<uintptr_t>(site + static_cast<int32_t>(words[1]))
             : 0;
#else
  return words[0] == kClaimMarker;
#endif
}

} // namespace herald

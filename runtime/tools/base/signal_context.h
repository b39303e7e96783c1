// The registers of the code that a signal has interrupted.
#pragma once

#include <cstdint>
#include <ucontext.h>

namespace herald::tools {

#ifdef __x86_64__

inline uintptr_t programCounterIn(const mcontext_t &registers) { return registers.gregs[REG_RIP]; }

// Changes the registers, of a thread that has just made a call, to be at that call.
inline void stepBackToCall(mcontext_t &registers) {
  registers.gregs[REG_RIP] = *reinterpret_cast<greg_t *>(registers.gregs[REG_RSP]) - 1;
  registers.gregs[REG_RSP] += sizeof(greg_t);
}

#else

inline uintptr_t programCounterIn(const mcontext_t &registers) { return registers.pc; }

inline void stepBackToCall(mcontext_t &registers) {
  constexpr int kLinkRegister = 30, kInstructionSize = 4;
  registers.pc = registers.regs[kLinkRegister] - kInstructionSize;
}

#endif

} // namespace herald::tools

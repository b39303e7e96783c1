#define _GNU_SOURCE

#include "locked.h"
#include "harness.h"

#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <ucontext.h>

static volatile sig_atomic_t stepping, count;

#ifdef __x86_64__

static bool isLocked(const unsigned char *code) {
  enum { Lock = 0xf0, Extension = 0x40, Exchange = 0x86, BothRegisters = 0xc0 };
  static const unsigned char otherPrefixes[] = {0x26, 0x2e, 0x36, 0x3e, 0x64,
                                                0x65, 0x66, 0x67, 0xf2, 0xf3};
  while (memchr(otherPrefixes, *code, sizeof otherPrefixes) || (*code & 0xf0) == Extension)
    code++;
  // An exchange with memory is locked without the prefix.
  return code[0] == Lock || ((code[0] & 0xfe) == Exchange && code[1] < BothRegisters);
}

// With the trap flag set, the processor comes here before each instruction.
static void step(int signal, siginfo_t *information, void *context) {
  enum { TrapFlag = 0x100 };
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  registers[REG_EFL] = stepping ? registers[REG_EFL] | TrapFlag : registers[REG_EFL] & ~TrapFlag;
  count += stepping && isLocked((const unsigned char *)registers[REG_RIP]);
}

#else

static void step(int signal, siginfo_t *information, void *context) { unavailable(); }

#endif

void startCountingLocked(void) {
  struct sigaction action = {.sa_sigaction = step, .sa_flags = SA_SIGINFO};
  CHECK(sigaction(SIGTRAP, &action, NULL) == 0);
  stepping = true;
  raise(SIGTRAP);
}

long stopCountingLocked(void) {
  stepping = false;
  return count;
}

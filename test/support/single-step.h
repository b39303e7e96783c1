// Interrupts a piece of code after a chosen instruction, by the trap flag of x86_64.

#pragma once

#include <signal.h>
#include <ucontext.h>

enum { kTrapFlag = 0x100 };

static long stepsLeft;
/// The instruction that is to run next.
static const unsigned char *nextInstruction;
static void (^interruption)(void);

static void countStep(int signal, siginfo_t *info, void *context) {
  if (--stepsLeft > 0)
    return;
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  if (stepsLeft == 0)
    registers[REG_EFL] &= ~kTrapFlag;
  nextInstruction = (const unsigned char *)registers[REG_RIP];
  interruption();
}

__attribute__((naked, noinline)) static void startStepping(void) {
  asm("pushfq; orq $0x100, (%rsp); popfq; ret");
}

__attribute__((naked, noinline)) static void stopStepping(void) {
  asm("pushfq; andq $~0x100, (%rsp); popfq; ret");
}

/// Runs the body, and the handler as a signal handler after that many instructions of it. Returns
/// whether the body was that long. With 0, the handler runs after every instruction.
static int interruptAfter(long steps, void (^body)(void), void (^handler)(void)) {
  struct sigaction action = {.sa_sigaction = countStep, .sa_flags = SA_SIGINFO};
  sigaction(SIGTRAP, &action, NULL);
  stepsLeft = steps;
  interruption = handler;
  startStepping();
  body();
  stopStepping();
  return stepsLeft <= 0;
}

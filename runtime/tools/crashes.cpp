#include "tools/crashes.h"

#include "tools/base/private_heap.h"
#include "tools/base/signal_context.h"
#include "tools/base/stacks.h"

#include <csignal>
#include <cstring>
#include <objc/runtime.h>
#include <unistd.h>

namespace herald::tools {
namespace {

constexpr char kTool[] = "BACKTRACE";

constinit thread_local bool isAbortExplained = false;
// By the time that an exception proves to be uncaught, a @finally may have unwound its stack. The
// address is inverted, so that the search for leaks does not take it for a reference.
constinit thread_local uintptr_t lastException = 0;
constinit thread_local Stack lastThrow = nullptr, earlierThrow = nullptr;

void printCrash(int signal, const siginfo_t &info, mcontext_t &registers) {
  bool isFault = info.si_code > 0 && info.si_code != SI_KERNEL;
  say(kTool, format("thread %d got SIG%s", gettid(), sigabbrev_np(signal)) +
                 (isFault ? format(" for the address %#lx:", addressOf(info.si_addr)) : ":"));
  mcontext_t original = registers;
  // After a call through a bad pointer, the unwinder has nothing to read.
  if (isFault && signal == SIGSEGV && addressOf(info.si_addr) == programCounterIn(registers))
    stepBackToCall(registers);
  Stack stack = interruptedStack();
  registers = original;
  printStack(kTool, stack);
}

void handleCrash(int signal, siginfo_t *info, void *context) {
  std::signal(signal, SIG_DFL);
  if (!Lock::isAnyHeld() && !(signal == SIGABRT && isAbortExplained))
    printCrash(signal, *info, static_cast<ucontext_t *>(context)->uc_mcontext);
  // It is delivered as the handler returns, so a core file shows the crash itself.
  raise(signal);
}

void handleCrashes() {
  // This serves the overflow of the main thread's stack.
  constexpr size_t kStackSize = size_t{256} * 1024;
  if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && stack.ss_flags & SS_DISABLE) {
    stack = {.ss_sp = mapPrivateMemory(kStackSize), .ss_flags = 0, .ss_size = kStackSize};
    sigaltstack(&stack, nullptr);
  }
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP}) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
      continue;
    action.sa_sigaction = handleCrash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(signal, &action, nullptr);
  }
}

// Says whether the new throw comes from a function that the last one's exception had to pass.
bool mayPassOn(Stack thrown) {
  for (const Frame *frame = lastThrow; frame && thrown != lastThrow; frame = frame->caller)
    if (thrown && frame->caller == thrown->caller)
      return true;
  return false;
}

void noteThrow(id exception) {
  Stack thrown = stackOfCaller(kMostFrames);
  // Under GCC's ABI, a @finally throws the object anew.
  bool isSame = lastException == ~addressOf(exception) && mayPassOn(thrown);
  earlierThrow = !isSame ? nullptr : earlierThrow ? earlierThrow : lastThrow;
  lastException = ~addressOf(exception);
  lastThrow = thrown;
}

void explainUncaught(id exception) {
  isAbortExplained = true;
  bool isKnown = lastException == ~addressOf(exception);
  say(kTool, format("an uncaught %s was thrown at:", object_getClassName(exception)));
  printStack(kTool, isKnown ? lastThrow : stackOfCaller(kMostFrames));
  if (isKnown && earlierThrow) {
    say(kTool, "before that, an exception with its address was thrown at:");
    printStack(kTool, earlierThrow);
  }
}

} // namespace

void explainAbort(const char *tool, const char *heading) {
  if (isAbortExplained || Lock::isAnyHeld())
    return;
  isAbortExplained = true;
  say(tool, heading);
  printStack(tool, stackOfCaller(kMostFrames));
}

void startBacktraces(ToolHooks &hooks) {
  handleCrashes();
  hooks.willAbort = [] { explainAbort(kTool, "the runtime was called from:"); };
  hooks.willThrow = noteThrow;
  hooks.didNotCatch = explainUncaught;
}

} // namespace herald::tools

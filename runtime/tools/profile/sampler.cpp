// Each thread has a timer of its own. Older kernels give a process's timer signals to its main
// thread, and setitimer's timer would outlast exec, and kill the next program.
#include "tools/profile/sampler.h"

#include "tools/base/signal_context.h"
#include "tools/base/stacks.h"
#include "tools/base/symbols.h"
#include "tools/base/threads.h"
#include "tools/profile/profile.h"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>
#include <unistd.h>
#include <unwind.h>

namespace herald::tools {
namespace {

// A sample stands for a millisecond. The kernel looks only at its own ticks, which may be longer,
// and then says how many samples one signal stands for.
constexpr timespec kInterval{0, 1'000'000};

constinit const char *flameGraphPattern = nullptr;
constinit bool isForkedChild = false;
constinit double startTime = 0;
// While the unwinder delivers an exception, it overwrites the registers that lead to its callers.
constinit Range unwinderCode{};
constinit std::atomic<bool> isReportWanted = false;
constinit std::atomic_flag isReporting;

constinit thread_local timer_t timer{};
constinit thread_local bool hasTimer = false;

double cpuTime() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

void startTimer() {
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGPROF;
  event._sigev_un._tid = gettid();
  hasTimer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0;
  if (itimerspec times{kInterval, kInterval}; hasTimer)
    timer_settime(timer, 0, &times, nullptr);
}

void stopTimer() {
  if (hasTimer)
    timer_delete(timer);
  hasTimer = false;
}

void sampleThisThread() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPROF);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
  startTimer();
}

bool hasUnwindTable(uintptr_t address) {
  // This function takes a return address.
  return _Unwind_FindEnclosingFunction(reinterpret_cast<void *>(address + 1));
}

Stack takeSample(mcontext_t &registers) {
  uintptr_t address = programCounterIn(registers);
  if (hasUnwindTable(address))
    return interruptedStack(unwinderCode);
  // Code with no table is as a rule a linker's stub, which has no frame. Its caller gets the time.
  mcontext_t original = registers;
  stepBackToCall(registers);
  Stack stack = hasUnwindTable(programCounterIn(registers)) ? interruptedStack(unwinderCode)
                                                            : stackOfOneFrame(address);
  registers = original;
  return stack;
}

// A child that is to have no file of its own would overwrite its parent's.
std::string flameGraphPath() {
  std::string path = flameGraphPattern;
  if (size_t mark = path.find("%p", path.rfind('/') + 1); mark != path.npos)
    return path.replace(mark, 2, std::to_string(getpid()));
  return isForkedChild ? "" : path;
}

void report() {
  double seconds = cpuTime() - startTime;
  Profile profile = gatherProfile();
  printProfile(profile, seconds);
  if (std::string path = flameGraphPattern ? flameGraphPath() : ""; !path.empty())
    say(kProfile, writeFlameGraph(profile, path.c_str())
                      ? "the flame graph is in " + path
                      : format("cannot write %s: %s.", path.c_str(), strerrordesc_np(errno)));
}

void handleSignal(int, siginfo_t *info, void *context) {
  int savedErrno = errno;
  if (info->si_code != SI_TIMER)
    isReportWanted = true;
  else if (Stack stack = takeSample(static_cast<ucontext_t *>(context)->uc_mcontext))
    stack->samples += 1 + info->si_overrun;
  // If this is a bad moment, a later sample makes the report.
  if (isReportWanted && !Lock::isAnyHeld() && !isReporting.test_and_set()) {
    isReportWanted = false;
    bool wasSampling = hasTimer;
    stopTimer();
    report();
    if (wasSampling)
      startTimer();
    isReporting.clear();
  }
  errno = savedErrno;
}

void reportAtExit(int, void *) {
  stopTimer();
  while (isReporting.test_and_set())
    usleep(1000);
  report();
}

void restartInChild() {
  isForkedChild = true;
  startTime = 0;
  isReporting.clear();
  for (Frame &frame : allFrames())
    frame.samples = 0;
  startTimer();
}

} // namespace

void startProfile(const char *flameGraph) {
  flameGraphPattern = flameGraph;
  unwinderCode = imageAround(reinterpret_cast<void *>(_Unwind_RaiseException));
  // The unwinder's first use is not safe in a signal handler.
  stackOfCaller(1);
  struct sigaction action{};
  action.sa_sigaction = handleSignal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGPROF, &action, nullptr);
  watchThreads(sampleThisThread, stopTimer);
  addForkHandlers(nullptr, nullptr, restartInChild);
  on_exit(reportAtExit, nullptr);
  startTime = cpuTime();
  sampleThisThread();
}

} // namespace herald::tools

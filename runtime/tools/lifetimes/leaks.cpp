// The search runs in a child process. That has a copy of memory which no other thread changes, and
// which the search may spoil.
#include "tools/lifetimes/leaks.h"

#include "tools/base/threads.h"
#include "tools/lifetimes/leak_report.h"
#include "tools/lifetimes/reachability.h"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <ranges>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

namespace herald::tools {
namespace {

constexpr char kTool[] = "LEAKS";
// LeakSanitizer has the same.
constexpr int kStatusForLeaks = 23;
// The child's text ends with one of these, unless the child has died.
constexpr char kFoundLeaks = '!', kFoundNone = '.';

#ifdef __x86_64__
constexpr int kPreservedRegisters[] = {3, 6, 12, 13, 14, 15};
#else
constexpr int kPreservedRegisters[] = {19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29};
#endif

constinit bool failsOnLeaks = false;
constinit thread_local bool isForkingToSearch = false;

Range extentOfStack() {
  pthread_attr_t attributes;
  void *lowest = nullptr;
  size_t size = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
  }
  return {addressOf(lowest), addressOf(lowest) + size};
}

// Finds the state of the function that called exit. The frames below that one are of no use to the
// program, and have gaps in which the pointers of functions that have returned remain.
ExitingThread findExitingThread() {
  struct Search {
    uintptr_t exitFunction = addressOf(dlsym(RTLD_NEXT, "exit"));
    bool isCallerNext = false;
    ExitingThread thread{};
  } search;
  _Unwind_Backtrace(
      [](_Unwind_Context *frame, void *context) {
        auto &search = *static_cast<Search *>(context);
        if (!search.isCallerNext) {
          search.isCallerNext = _Unwind_GetRegionStart(frame) == search.exitFunction;
          return _URC_NO_REASON;
        }
        if (Range stack = extentOfStack(); stack.contains(_Unwind_GetCFA(frame)))
          search.thread.unusedStack = {stack.begin, _Unwind_GetCFA(frame)};
        for (int number : kPreservedRegisters)
          search.thread.registers.push_back(_Unwind_GetGR(frame, number));
        return _URC_END_OF_STACK;
      },
      &search);
  return search.thread;
}

// libc keeps an ended thread's stack for the next one.
[[gnu::noinline]] void wipeUnusedStack() {
  // It gives the pages beyond this back to the system.
  constexpr size_t kLargestKept = size_t{256} * 1024, kMargin = 8192;
  Range stack = extentOfStack();
  uintptr_t here = addressOf(__builtin_frame_address(0));
  if (!stack.contains(here - kMargin))
    return;
  size_t size = std::min(kLargestKept, here - kMargin - stack.begin);
  explicit_bzero(__builtin_alloca(size), size);
}

[[noreturn]] void searchAndWrite(const ExitingThread &thread, int output) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, nullptr);
  Census census = findUnreachable(thread);
  std::string text = describeLeaks(census) + (census.leakedObjects ? kFoundLeaks : kFoundNone);
  // No signal can cut this short.
  _exit(write(output, text.data(), text.size()) < 0);
}

// Returns what the child has written, which is nothing if there could be no child.
std::string searchInChild() {
  ExitingThread thread = findExitingThread();
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    return "";
  isForkingToSearch = true;
  pid_t child = fork();
  if (child == 0)
    searchAndWrite(thread, ends[1]);
  close(ends[1]);
  std::string text;
  char buffer[4096];
  while (ssize_t size =
             std::max<ssize_t>(0, TEMP_FAILURE_RETRY(read(ends[0], buffer, sizeof buffer))))
    text.append(buffer, size);
  close(ends[0]);
  if (child > 0)
    TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
  return text;
}

void reportWhatWasUnseen() {
  if (size_t count = countUnplacedObjects())
    say(kTool, "cannot see " + counted(count, "object") +
                   " that did not come straight from malloc, as in an NSZone.");
  // The folder has a link for each thread, beside its own two.
  if (struct stat tasks{}; stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink > 3)
    say(kTool, "old pointers on the stacks of " + counted(tasks.st_nlink - 3, "running thread") +
                   " may hide leaks.");
}

void reportLeaks(int status, void *) {
  // The program's last output is to come before the report.
  fflush(stdout);
  std::string text = searchInChild();
  bool isClean = text.ends_with(kFoundNone);
  if (isClean || text.ends_with(kFoundLeaks)) {
    for (auto line : std::string_view(text).substr(0, text.size() - 2) | std::views::split('\n'))
      say(kTool, {line.begin(), line.end()});
    reportWhatWasUnseen();
  } else {
    say(kTool,
        "cannot look for leaks: the search needs /proc and a child process, and has failed.");
  }
  // glibc goes on with the handlers that are left, and uses the new status.
  if (failsOnLeaks && !isClean && status == 0)
    exit(kStatusForLeaks);
}

} // namespace

void startLeaks(bool shouldFail) {
  failsOnLeaks = shouldFail;
  watchAllocations();
  watchThreads(nullptr, wipeUnusedStack);
  // A child answers only for its own objects.
  addForkHandlers(nullptr, nullptr, [] {
    if (!isForkingToSearch)
      forgetAllocations();
  });
  on_exit(reportLeaks, nullptr);
}

} // namespace herald::tools

// What every tool needs: the runtime's services, locks and text.
#pragma once

#include "support/tool_interface.h"

#include <cstdint>
#include <mutex>
#include <string>

namespace herald::tools {

inline constinit const RuntimeServices *runtime = nullptr;

inline uintptr_t addressOf(const void *pointer) { return reinterpret_cast<uintptr_t>(pointer); }

struct Range {
  uintptr_t begin, end;
  bool contains(uintptr_t address) const { return address - begin < end - begin; }
};

class Lock {
public:
  void lock() {
    ++heldCount_;
    if (!isForking)
      mutex_.lock();
  }
  void unlock() {
    if (!isForking)
      mutex_.unlock();
    --heldCount_;
  }

  // A signal handler that finds this true must not describe code or allocate.
  static bool isAnyHeld() { return heldCount_; }

  // This thread holds every lock for a fork, during which older fork handlers may still allocate.
  static inline constinit thread_local bool isForking = false;

private:
  static inline constinit thread_local int heldCount_ = 0;
  std::mutex mutex_;
};

// These are all of the locks, in the order in which they are taken. The runtime's come before them.
inline constinit Lock symbolsLock, recordsLock, privateHeapLock;

// Does what pthread_atfork does, but lasts through this library's destructors.
void addForkHandlers(void (*prepare)(), void (*parent)(), void (*child)());

[[gnu::format(printf, 1, 2)]] std::string format(const char *pattern, ...);

// Returns "1 object", "2 objects" and so on.
inline std::string counted(size_t count, const char *noun) {
  return format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

// Reports one line, under the name of a tool.
inline void say(const char *tool, const std::string &text) {
  runtime->report("%s: %s", tool, text.c_str());
}

} // namespace herald::tools

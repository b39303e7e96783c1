// The log of instrumentObjcMessageSends.
#include "dispatch/observers.h"

#include "model/cache_upkeep.h"
#include "support/report.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace herald {

constinit std::atomic<bool> sendLogIsOn = false;

// The file is never closed, since another thread may be writing.
static constinit std::atomic<int> logFile = -1;

// Opens the log, or reports why not and returns -1. Anyone can write to /tmp, so only a plain file
// of our own, with no other name, will do.
static int openLog() {
  char path[sizeof "/tmp/msgSends-2147483647"];
  snprintf(path, sizeof path, "/tmp/msgSends-%d", getpid());
  int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC,
                  S_IRUSR | S_IWUSR);
  struct stat status{};
  if (file < 0 || fstat(file, &status) != 0) {
    report("cannot log messages to %s: %s.", path, strerror(errno));
  } else if (!S_ISREG(status.st_mode) || status.st_uid != geteuid() || status.st_nlink != 1) {
    report("cannot log messages to %s: it is a link, or another user's file.", path);
  } else {
    return file;
  }
  if (file >= 0)
    close(file);
  return -1;
}

void logSend(Class cls, Class owner, SEL key) {
  dprintf(logFile, "%c %s %s %s\n", signOf(cls), nameOf(cls), nameOf(owner), nameOf(key));
}

} // namespace herald

using namespace herald;

void instrumentObjcMessageSends(BOOL enabled) {
  if (enabled && logFile < 0) {
    int unopened = -1;
    int file = openLog();
    if (file < 0)
      return;
    if (!logFile.compare_exchange_strong(unopened, file))
      close(file);
  }
  LockGuard guard(modelLock);
  // Release: pairs with observeSend().
  sendLogIsOn.store(enabled, std::memory_order_release);
  if (enabled)
    flushCaches(nullptr);
}

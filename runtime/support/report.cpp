#include "support/report.h"

#include "support/tool_interface.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

constinit const char *logFilePath = nullptr;
constinit ToolHooks toolHooks{};

// Adds the line to OBJC_LOG_FILE, and says whether it did. The file does not stay open, since a
// server may close every descriptor and use the number again.
static bool writeToLogFile(const char *line, size_t length) {
  constexpr int kFlags = O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC;
  long file = logFilePath ? syscall(SYS_openat, AT_FDCWD, logFilePath, kFlags, 0666) : -1;
  if (file < 0)
    return false;
  bool isWritten = syscall(SYS_write, file, line, length) > 0;
  syscall(SYS_close, file);
  return isWritten;
}

// This makes system calls itself. libc's are cancellation points, and the caller may hold a lock.
[[gnu::format(printf, 2, 0)]] static void writeLine(bool isFatal, const char *format,
                                                    va_list arguments) {
  constexpr int kLongestLine = 1024;
  char line[kLongestLine];
  int length = snprintf(line, sizeof line, "objc[%d]: ", getpid());
  length += std::max(0, vsnprintf(line + length, sizeof line - length, format, arguments));
  length = std::min(length, kLongestLine - 1);
  line[length] = '\n';
  if (!writeToLogFile(line, length + 1) || isFatal)
    syscall(SYS_write, STDERR_FILENO, line, length + 1);
}

void report(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  writeLine(false, format, arguments);
  va_end(arguments);
}

void fatal(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  writeLine(true, format, arguments);
  va_end(arguments);
  tellTools(toolHooks.willAbort);
  abort();
}

} // namespace herald

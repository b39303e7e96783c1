#include "support/report.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <sys/syscall.h>
#include <unistd.h>

namespace herald {

[[gnu::format(printf, 1, 0)]] static void writeLine(const char *format, va_list arguments) {
  constexpr int kLongestLine = 1024;
  char line[kLongestLine];
  int length = snprintf(line, sizeof line, "objc[%d]: ", getpid());
  length += std::max(0, vsnprintf(line + length, sizeof line - length, format, arguments));
  length = std::min(length, kLongestLine - 1);
  line[length] = '\n';
  // write() would be a cancellation point, and the caller may hold a lock.
  syscall(SYS_write, STDERR_FILENO, line, length + 1);
}

void report(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  writeLine(format, arguments);
  va_end(arguments);
}

void fatal(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  writeLine(format, arguments);
  va_end(arguments);
  abort();
}

} // namespace herald

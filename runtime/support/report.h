// Diagnostics: one line on stderr or in OBJC_LOG_FILE. It is formatted on the stack, so that it
// works without a heap.
#pragma once

namespace herald {

// The settings set this. A fatal error goes to stderr as well.
extern constinit const char *logFilePath;

[[gnu::cold, gnu::format(printf, 1, 2)]] void report(const char *format, ...);

// Reports and aborts. The text gives the fact, the values and the next step.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void fatal(const char *format, ...);

} // namespace herald

// On a Mac, the reason for which libdispatch stops a program goes into the crash report. Linux has
// none, so it goes to the standard error.

#include "internal.h"

void _dispatch_report_crash(const char *message) { dprintf(STDERR_FILENO, "%s\n", message); }

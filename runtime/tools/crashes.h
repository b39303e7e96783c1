// OBJC_PRINT_BACKTRACES: the stack at a crash, a fatal error or an uncaught exception.
#pragma once

#include "tools/base/services.h"

namespace herald::tools {

void startBacktraces(ToolHooks &hooks);

// Reports this thread's stack, which explains the abort that is to come.
void explainAbort(const char *tool, const char *heading);

} // namespace herald::tools

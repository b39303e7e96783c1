// Seeing objects start and end, for OBJC_DEBUG_LEAKS and OBJC_DEBUG_ZOMBIES.
#pragma once

#include "tools/base/services.h"

namespace herald::tools {

void watchLifetimes(const ToolRequest &request, ToolHooks &hooks);

} // namespace herald::tools

// OBJC_DEBUG_LEAKS: the search for unreachable objects as the program exits.
#pragma once

namespace herald::tools {

void startLeaks(bool failsOnLeaks);

} // namespace herald::tools

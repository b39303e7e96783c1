// The text of the report of leaks.
#pragma once

#include "tools/lifetimes/reachability.h"

namespace herald::tools {

// Returns at least one line. Each ends with a newline.
std::string describeLeaks(const Census &census);

} // namespace herald::tools

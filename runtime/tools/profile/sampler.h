// OBJC_PROFILE_TIME: samples of each thread's stack, at steps of the CPU time that it uses.
#pragma once

namespace herald::tools {

// The flame graph's path may be null.
void startProfile(const char *flameGraph);

} // namespace herald::tools

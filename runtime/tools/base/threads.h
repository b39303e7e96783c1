// Running a tool's code on each thread that the program starts.
#pragma once

namespace herald::tools {

// Has the functions called on each new thread, as it starts and as it ends. The first may be null.
void watchThreads(void (*didStart)(), void (*willEnd)());

} // namespace herald::tools

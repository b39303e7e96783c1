// The handlers of objc_addExceptionHandler.
#pragma once

#include <unwind.h>

namespace herald {

// Runs and removes the thread's handlers that wait for an exception to reach this frame's @try.
void runAddedHandlers(_Unwind_Context *context);

} // namespace herald

// @synchronized.
#pragma once

namespace herald {

// Frees the monitors of the threads that do not exist in the child of a fork.
void abandonOtherThreadsMonitors();

} // namespace herald

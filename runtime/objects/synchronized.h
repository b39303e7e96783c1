// @synchronized.
#pragma once

namespace herald {

// In the child of a fork, where the other threads will never leave theirs.
void abandonOtherThreadsMonitors();

} // namespace herald

// The log of instrumentObjcMessageSends.
#pragma once

#include "model/class.h"

namespace herald {

// Changes under the model lock, so a fill that tests it there cannot outlive the flush.
extern constinit std::atomic<bool> sendLogIsOn;

// Whether every send must reach the slow lookup, so that nothing may be cached. A race detector has
// to see each use of a class follow its +initialize.
inline bool observesSends() {
  return sendLogIsOn.load(std::memory_order_relaxed) || race_detector::needsHints();
}

void logSend(Class cls, SEL key);

} // namespace herald

// Watching messages: the send log, the trace and the profile.
//
// While anything watches, buckets are marked as observed and hold no method. They fill, grow and
// are flushed as usual, but every send comes to the slow lookup. Otherwise this costs nothing.
#pragma once

#include "model/class.h"
#include "support/settings.h"

namespace herald {

// Changes under the model lock, so a fill that tests it there cannot outlive the flush.
extern constinit std::atomic<bool> sendLogIsOn;

// A race detector watches too: it has to see each use of a class follow its +initialize.
inline bool observesSends() {
  return sendLogIsOn.load(std::memory_order_relaxed) || settings.trace || isOn(settings.profile) ||
         race_detector::needsHints();
}

// owner is the class that has the method, or cls if none has.
void logSend(Class cls, Class owner, SEL key);
void traceSend(Class cls, SEL key);
void profileSend(Class owner, SEL key) EXCLUDES(modelLock);

} // namespace herald

// Watching messages: the send log, the trace and the counts.
//
// The bucket of a message that is watched is marked as observed, and holds no method. It is filled
// and flushed as usual, but every send comes to the slow lookup. Other messages cost nothing more.
#pragma once

#include "model/class.h"
#include "support/settings.h"

namespace herald {

// This changes under the model lock, so a fill that tests it there cannot outlive the flush.
extern constinit std::atomic<bool> sendLogIsOn;

// Says whether anything watches all messages. A race detector does: it has to see each use of a
// class follow its +initialize.
inline bool observesEverySend() {
  return sendLogIsOn.load(std::memory_order_relaxed) || isOn(settings.profile) ||
         race_detector::needsHints();
}

inline bool observesSends() { return observesEverySend() || settings.trace; }

// Says whether the trace, which must be on, shows this message.
bool isTraced(Class cls, SEL key);

// Returns what a bucket is to hold for a search that gave this method, or null.
inline CachedAnswer answerToCache(Class cls, SEL key, IMP imp) REQUIRES(modelLock) {
  return observesEverySend() || (settings.trace && isTraced(cls, key))
             ? CachedAnswer{BucketState::Observed}
             : CachedAnswer::of(imp);
}

// Says whether the cache would have answered, if nothing were watching.
inline bool isObservedInCache(Class cls, SEL sel) {
  return observesSends() && cls->cache.find(sel).state == BucketState::Observed;
}

// Tells each observer that is on about one message.
void observeSend(id receiver, Class cls, SEL key) EXCLUDES(modelLock);

// Writes the message to the send log. The owner is the class that has the method, or else cls.
void logSend(Class cls, Class owner, SEL key);

} // namespace herald

// Watching messages: the send log, the trace and the profile.
//
// While anything watches, buckets are marked as observed and hold no method. They fill, grow and
// are flushed as usual, but every send comes to the slow lookup. Otherwise this costs nothing.
#pragma once

#include "model/class.h"
#include "support/settings.h"

namespace herald {

// This changes under the model lock, so a fill that tests it there cannot outlive the flush.
extern constinit std::atomic<bool> sendLogIsOn;

// Says whether anything watches. A race detector does too: it has to see each use of a class follow
// its +initialize.
inline bool observesSends() {
  return sendLogIsOn.load(std::memory_order_relaxed) || settings.trace || isOn(settings.profile) ||
         race_detector::needsHints();
}

// Returns what a bucket is to hold for a search that gave this method, or null.
inline CachedAnswer answerToCache(IMP imp) REQUIRES(modelLock) {
  return observesSends() ? CachedAnswer{BucketState::Observed} : CachedAnswer::of(imp);
}

// Says whether the cache would have answered, if nothing were watching.
inline bool isObservedInCache(Class cls, SEL sel) {
  return observesSends() && cls->cache.find(sel).state == BucketState::Observed;
}

// Tells each observer that is on about one message.
void observeSend(Class cls, SEL key) EXCLUDES(modelLock);

// Writes the message to the send log. The owner is the class that has the method, or else cls.
void logSend(Class cls, Class owner, SEL key);

} // namespace herald

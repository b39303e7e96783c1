// The slow lookup: what a message does when the cache has no answer.
#pragma once

#include "model/object.h"

namespace herald {

enum LookupOption : unsigned {
  kRunInitialize = 1,
  kAskResolver = 2,
  // A message is being sent, which the observers and the type-mismatch hooks want to know.
  kForSend = 4,
};

// Takes a class in any state, and a selector of either kind. Null if there is no method.
IMP lookUpSlowly(Class cls, SEL sel, unsigned options) EXCLUDES(modelLock);

// The same through the cache, whose answers have already been through +initialize and the resolver.
inline IMP lookUpOrNull(Class cls, SEL sel, unsigned options) EXCLUDES(modelLock) {
  CachedAnswer cached = cls->cache.find(sel);
  if (LIKELY(cached.hasMethod()))
    return cached.imp;
  return cached.state == BucketState::Unanswered ? nullptr : lookUpSlowly(cls, sel, options);
}

constexpr unsigned kSendOptions = kRunInitialize | kAskResolver | kForSend;

// The class that a message to the receiver goes to. It is fatal if there is none.
Class classForSend(id receiver, SEL sel);

// Whether the object's class has a method, without asking the resolver.
bool hasMethod(id object, SEL key) EXCLUDES(modelLock);

} // namespace herald

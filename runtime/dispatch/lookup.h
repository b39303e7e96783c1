// The slow lookup: what a message does when the cache has no answer.
#pragma once

#include "model/object.h"

namespace herald {

enum LookupOption : unsigned {
  kRunInitialize = 1,
  kAskResolver = 2,
  // A message is being sent, which the observers and Dialect::intercept() want to know.
  kForSend = 4,
};

constexpr unsigned kSendOptions = kRunInitialize | kAskResolver | kForSend;

// Returns the class's method for the selector, or null if there is none. The class may be in any
// state, and the selector of either kind. Only the trace needs the receiver.
IMP lookUpSlowly(Class cls, SEL sel, unsigned options, id receiver = nullptr) EXCLUDES(modelLock);

// Asks the resolver about a method that is known to be missing, if the class's dialect asks at each
// miss. It returns the method that was added, or null.
IMP resolveAgain(Class cls, SEL sel, unsigned options) EXCLUDES(modelLock);

// Does what lookUpSlowly() does, but first tries the cache.
inline IMP lookUpOrNull(Class cls, SEL sel, unsigned options, id receiver = nullptr)
    EXCLUDES(modelLock) {
  CachedAnswer cached = cls->cache.find(sel);
  if (LIKELY(cached.hasMethod()))
    return cached.imp;
  return cached.state == BucketState::Unanswered ? resolveAgain(cls, sel, options)
                                                 : lookUpSlowly(cls, sel, options, receiver);
}

// Returns the class that a message to the receiver goes to, and stops the program if there is none.
Class classForSend(id receiver, SEL sel);

// Says whether the object's class has a method, without asking the resolver.
bool hasMethod(id object, SEL key) EXCLUDES(modelLock);

} // namespace herald

// Looking a method up for the caller to call, which is how GNU code sends many of its messages.
#pragma once

#include "dispatch/lookup.h"

namespace herald::gnu {

// Returns the receiver's method, or null if it has none. Nil has one that returns zero.
inline IMP lookUpForCaller(id receiver, SEL sel) {
  if (UNLIKELY(!receiver))
    return _herald_returnZero;
  Class cls = classOf(receiver);
  return lookUpOrNull(LIKELY(cls) ? cls : classForSend(receiver, sel), sel, kSendOptions, receiver);
}

// Returns the code to call for a missing method. A plain send may have its receiver replaced, and a
// send to super may not.
IMP answerMissForCaller(id &receiver, SEL sel, SendKind kind);

} // namespace herald::gnu

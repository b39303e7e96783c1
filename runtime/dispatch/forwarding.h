// What happens to a message that has no method. Each dialect puts these steps in its own order.
#pragma once

#include "model/class.h"

namespace herald {

// Returns the code to jump to with the message's arguments, and may replace the receiver. If
// nothing takes the message, it throws or aborts.
IMP forward(id &receiver, SEL sel, SendKind kind) EXCLUDES(modelLock);

inline bool isStret(SendKind kind) {
  return kind == SendKind::Stret || kind == SendKind::SuperStret;
}

// Returns the messenger that sends the message afresh, to a receiver that has been replaced.
inline IMP messengerFor(SendKind kind) { return isStret(kind) ? objc_msgSend_stret : objc_msgSend; }

// Asks -forwardingTargetForSelector:. If that names another object, this replaces the receiver and
// returns a messenger; otherwise it returns null.
IMP forwardToTarget(id &receiver, SEL sel, SendKind kind) EXCLUDES(modelLock);

// Returns the handler that objc_setForwardHandler has set, or null.
IMP forwardHandlerFor(SendKind kind);

} // namespace herald

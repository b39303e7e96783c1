// What happens to a message that has no method.
#pragma once

#include "model/class.h"

namespace herald {

// Returns the code to jump to with the message's arguments, and may replace the receiver. If nobody
// takes the message, it throws or aborts.
IMP forward(id &receiver, SEL sel, SendKind kind) EXCLUDES(modelLock);

inline bool isStret(SendKind kind) {
  return kind == SendKind::Stret || kind == SendKind::SuperStret;
}

// Sends the message afresh, to the receiver that forward() leaves.
inline IMP messengerFor(SendKind kind) { return isStret(kind) ? objc_msgSend_stret : objc_msgSend; }

} // namespace herald

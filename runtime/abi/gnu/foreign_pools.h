// The autorelease pools of a Foundation that keeps them itself.
#pragma once

namespace herald::gnu {

// Hands the pools to NSAutoreleasePool, if one has loaded that does not use the runtime's. It must
// run before other threads use pools.
void yieldPoolsToFoundationIfAsked();

} // namespace herald::gnu

// Autorelease pools.
#pragma once

#include <objc/objc.h>

namespace herald {

// The pools of a Foundation that keeps them itself. Dialect::foreignPools supplies them.
struct ForeignPools {
  void *(*push)();
  void (*pop)(void *token);
  void (*add)(id object);
};

// Autoreleases an object, unless the code at this address claims it at once.
id autoreleaseReturnValue(id object, const void *returnAddress);

// Gives up this thread's stack if it is empty, so that its next pool can be a foreign one.
void dropIdlePoolStack();

// Says whether any thread has pushed one of the runtime's own pools.
bool hasPushedPool();

} // namespace herald

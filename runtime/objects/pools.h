// Autorelease pools.
#pragma once

#include <objc/objc.h>

namespace herald {

// A Foundation that keeps the pools itself.
struct ForeignPools {
  void *(*push)();
  void (*pop)(void *token);
  void (*add)(id object);
};

// From now on, every pool is one of its. Call it before other threads use pools.
void useForeignPools(const ForeignPools &pools);

bool hasUsedPools();

} // namespace herald

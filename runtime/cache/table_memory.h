// Memory for the tables of caches, and for whatever else filling a cache may need.
//
// It comes straight from the kernel, because a signal handler may fill a cache while its thread is
// inside malloc. That also keeps the tables together, away from the program's objects.
#pragma once

#include "support/locks.h"

namespace herald {

// Returns memory that is aligned as malloc's. It suits a size of a power of two and a small
// trailer.
void *takeTableMemory(size_t size) REQUIRES(modelLock);

// Keeps the memory for another table. The size is the one that it was taken with.
void giveBackTableMemory(void *memory, size_t size) REQUIRES(modelLock);

constexpr size_t kLargestTableTrailer = 48;

} // namespace herald

// The flags of a class that follow from its methods, its ancestors and its dialect.
#pragma once

#include "model/class.h"

namespace herald {

// Works the flags out again for a class (not a metaclass), its metaclass, and all their subclasses.
void refreshTraits(Class cls) REQUIRES(modelLock);

// Does the same for one pair, when its subclasses cannot be affected.
void refreshOwnTraits(Class cls) REQUIRES(modelLock);

// Each bit says that some root class has instances with a plain isa, with or without a count word
// before them. Relaxed loads will do, since a class is realized before it has an instance.
extern constinit std::atomic<uint8_t> countPlacesInUse;

// Says whether objects with a plain isa may differ in where their counts are.
inline bool hasMixedCountPlaces() { return countPlacesInUse.load(std::memory_order_relaxed) == 3; }

} // namespace herald

// The flags of a class that follow from its methods, its ancestors and its dialect.
#pragma once

#include "model/class.h"

namespace herald {

// Works the flags out again for a class (not a metaclass), its metaclass, and all their subclasses.
void refreshTraits(Class cls) REQUIRES(modelLock);

// Does the same for one pair, when its subclasses cannot be affected.
void refreshOwnTraits(Class cls) REQUIRES(modelLock);

} // namespace herald

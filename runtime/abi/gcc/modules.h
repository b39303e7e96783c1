// Loading GCC's ABI and GNUstep's 1.x, in which each source file is a module with a constructor.
#pragma once

#include "support/locks.h"

namespace herald::gnustep {

// Makes a typed selector for every method that has been loaded, as these runtimes do at once.
void gatherTypesOfLegacyMethods() REQUIRES(modelLock);

} // namespace herald::gnustep

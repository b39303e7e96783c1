// Setting up the runtime's own classes, which classes/ defines.
#pragma once

#include "model/class.h"

// The symbol is bound to the runtime's NSObject, or to one that comes before it in the search.
extern "C" [[gnu::visibility("default")]] objc_class exportedRoot asm("OBJC_CLASS_$_NSObject");

namespace herald {

// The first of these runs before any image is mapped, and the second after the runtime's own is.
void markBuiltInClasses() EXCLUDES(modelLock);
void completeBuiltInClasses() EXCLUDES(modelLock);

// Returns the superclass of all the block classes.
Class abstractBlockClass();

} // namespace herald

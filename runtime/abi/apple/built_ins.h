// Setting up the runtime's own classes, which classes/ defines.
#pragma once

#include "model/class.h"

// What the symbol is bound to: the runtime's NSObject, or one that comes before it in the search.
extern "C" [[gnu::visibility("default")]] objc_class exportedRoot asm("OBJC_CLASS_$_NSObject");

namespace herald {

// Before any image is mapped, and after the runtime's own is.
void markBuiltInClasses() EXCLUDES(modelLock);
void completeBuiltInClasses() EXCLUDES(modelLock);

// The superclass of all the block classes.
Class abstractBlockClass();

} // namespace herald

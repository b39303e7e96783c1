// The classes that GNU programs expect the runtime to have, or to cooperate with.
#pragma once

#include "model/dialect.h"

namespace herald::gnu {

// Object and NXConstantString.
void defineBuiltInClasses(const Format &format, const Dialect &dialect) EXCLUDES(modelLock);

// An NSAutoreleasePool that does not say that it wraps the runtime's pools keeps its own.
void yieldPoolsToFoundationIfAsked() EXCLUDES(modelLock);

} // namespace herald::gnu

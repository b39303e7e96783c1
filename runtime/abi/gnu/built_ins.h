// The classes that GNU programs expect the runtime to have, or to cooperate with.
#pragma once

#include "model/dialect.h"

namespace herald::gnu {

// Defines Object and NXConstantString. In a process of a GNU dialect it also defines Protocol, and
// hides the built-in classes that the GNU runtimes lack.
void defineBuiltInClasses(const Format &format, const Dialect &dialect) EXCLUDES(modelLock);

} // namespace herald::gnu

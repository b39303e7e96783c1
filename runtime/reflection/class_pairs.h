// Making classes at run time.
#pragma once

#include "model/class.h"

namespace herald {

// objc_allocateClassPair, whether or not the name is free.
Class allocateClassPair(Class superclass, const char *name, size_t extraBytes) EXCLUDES(modelLock);

// objc_initializeClassPair for one of the runtime's own classes. A root gets this dialect.
void defineBuiltInClass(Class cls, Class superclass, const char *name, const Format &rootFormat,
                        const Dialect &rootDialect) EXCLUDES(modelLock);

} // namespace herald

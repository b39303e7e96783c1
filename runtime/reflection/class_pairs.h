// Making classes at run time.
#pragma once

#include "model/class.h"

namespace herald {

// Does what objc_allocateClassPair does, whether or not the name is free.
Class allocateClassPair(Class superclass, const char *name, size_t extraBytes) EXCLUDES(modelLock);

// Makes a blank record one of the runtime's own classes. A root gets this format and dialect.
void defineBuiltInClass(Class cls, Class superclass, const char *name, const Format &rootFormat,
                        const Dialect &rootDialect) EXCLUDES(modelLock);

} // namespace herald

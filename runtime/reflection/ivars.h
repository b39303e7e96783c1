// Adding instance variables.
#pragma once

#include "model/class.h"

namespace herald {

// Places an ivar after the class's others, and copies its strings. Returns false if the class has
// one of that name, or would grow too large.
bool appendIvar(Class cls, const char *name, size_t size, uint32_t alignment, const char *type)
    REQUIRES(modelLock);

} // namespace herald

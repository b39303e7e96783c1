// Making and finding properties, for classes and protocols alike.
#pragma once

#include "reflection/rules.h"

namespace herald {

// Joins the attributes that have a value into one string, in a malloc block.
char *copyAttributeString(PropertyAttributes attributes);

// Makes a chunk of one property, which owns its strings.
Chunk<objc_property> *makeProperty(const char *name, PropertyAttributes attributes)
    REQUIRES(modelLock);

// Returns the first of the properties with this name, or null. It takes no lock.
objc_property_t findProperty(const Chain<objc_property> &properties, const char *name);

} // namespace herald

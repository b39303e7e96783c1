// Making and finding properties, for classes and protocols alike.
#pragma once

#include "model/members.h"

namespace herald {

// In a malloc block.
char *copyAttributeString(std::span<const objc_property_attribute_t> attributes);

// A chunk of one, which owns its strings.
Chunk<objc_property> *makeProperty(const char *name,
                                   std::span<const objc_property_attribute_t> attributes)
    REQUIRES(modelLock);

objc_property_t findProperty(const Chain<objc_property> &properties, const char *name);

} // namespace herald

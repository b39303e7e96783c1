// Associated objects.
#pragma once

#include <objc/objc-internal.h>

namespace herald {

// For an object that is being destroyed. It leaves none, even if releasing one adds another.
void dropAllAssociations(id object);

// The value is a class that is disposed of after every other association has gone.
constexpr objc_AssociationPolicy kOwnsClass = _OBJC_ASSOCIATION_SYSTEM_OBJECT << 1;

// The value is an object whose associations this one inherits.
extern const char kPrototypeKey;

} // namespace herald

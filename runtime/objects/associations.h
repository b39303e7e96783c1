// Associated objects.
#pragma once

#include <objc/objc-internal.h>

namespace herald {

// Drops the associations of an object that is being destroyed. It leaves none, even if releasing
// one adds another.
void dropAllAssociations(id object);

// Has the function called with the key when the object is destroyed, after its associations.
void attachFinalizer(id object, void *key, void (*finalize)(void *key));

// An object inherits the associations of the value that it has under this key.
extern const char kPrototypeKey;

} // namespace herald

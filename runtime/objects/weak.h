// Weak references.
#pragma once

#include <objc/objc.h>

namespace herald {

// Sets every weak variable that holds the object to nil.
void clearWeakReferences(id object);

} // namespace herald

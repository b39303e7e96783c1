// Selectors that carry types. The types never affect which method is found.
#pragma once

#include "model/selector.h"

namespace herald::gnu {

// Whether two methods' types differ in no more than offsets, qualifiers and class names.
bool typesMatch(const char *one, const char *other);

// The runtime's one alias with this name and types that match. Null types give the key itself.
SEL typedSelector(SEL key, const char *types) EXCLUDES(selectorLock);

// The interned selector for a record of an image, which need not be loaded yet.
SEL keyOfRecord(SEL record);

// A format whose methods have no selector records sets this, to a function that makes a typed
// selector for each method that it has loaded.
extern constinit void (*gatherTypesOfMethods)() GUARDED_BY(modelLock);

} // namespace herald::gnu

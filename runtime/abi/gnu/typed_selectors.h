// Selectors that carry types. The types never affect which method is found.
#pragma once

#include "model/selector.h"

namespace herald::gnu {

// Says whether two methods' types differ in no more than offsets, qualifiers and class names.
bool typesMatch(const char *one, const char *other);

// Returns the runtime's one record with this name and types that match. Null or empty types give
// the key itself.
SEL typedSelector(SEL key, const char *types) EXCLUDES(selectorLock);

// Returns the interned selector for a record of an image, which need not be loaded yet.
SEL keyOfRecord(SEL record);

// A format whose methods have no selector records sets this at each load, under the model lock. The
// function makes a typed selector for each method that has been loaded, and is then cleared.
extern constinit std::atomic<void (*)()> gatherTypesOfMethods;

} // namespace herald::gnu

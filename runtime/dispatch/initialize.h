// +initialize: once for each class, superclass first, with no lock held.
#pragma once

#include "model/class.h"

namespace herald {

// Takes a realized class, not a metaclass. Returns when the class is initialized, or when this
// thread may use it regardless: because it is itself running that +initialize or a superclass's,
// or because the thread that is running it waits for this one.
void initializeSlowly(Class cls) EXCLUDES(modelLock);

// Does the same for a realized class or metaclass, unless it is initialized.
inline void initialize(Class cls) EXCLUDES(modelLock) {
  if (UNLIKELY(!cls->has(kInitialized)))
    initializeSlowly(cls->data().nonMeta);
}

// Marks as initialized a class that stands in for another, and has no +initialize of its own to
// run.
void skipInitialize(Class cls) REQUIRES(modelLock);

// Marks, in the child of a fork, the classes whose +initialize other threads will never finish.
void abandonOtherThreadsInitializers() REQUIRES(modelLock);

} // namespace herald

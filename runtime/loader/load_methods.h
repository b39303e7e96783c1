// Calling +load: for each class after its superclass, and for each category after its class.
#pragma once

#include "model/class.h"

namespace herald {

// A class or a category whose turn has come.
struct Arrival {
  Class cls;
  // Null for the class itself.
  const void *category;
  // The category's, if it has one. A class's comes from expectLoad().
  IMP load;
};

// A subclass in an earlier image may need this to run before the turn of the class's own image.
void expectLoad(Class cls, IMP load) REQUIRES(modelLock);

// If a +load loads another image, that image's arrivals wait until it has returned.
void runLoadMethods(std::span<const Arrival> arrivals) EXCLUDES(modelLock);

} // namespace herald

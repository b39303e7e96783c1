// Calling +load: for each class after its superclass, and for each category after its class.
#pragma once

#include "model/class.h"

namespace herald {

// A class or a category whose turn has come.
struct Arrival {
  Class cls;
  // This is null for the class itself.
  const void *category;
  // The category's, if it has one. A class's comes from expectLoad().
  IMP load;
};

// Takes note of a class's +load, which a subclass in an earlier image may need before its turn.
void expectLoad(Class cls, IMP load) REQUIRES(modelLock);

// Runs the +load methods of an image of this dialect, and announces its classes and categories. If
// a +load of Apple's dialect opens an image of Apple's, the second's methods wait, as on objc4.
void runLoadMethods(std::span<const Arrival> arrivals, const Dialect &dialect) EXCLUDES(modelLock);

} // namespace herald

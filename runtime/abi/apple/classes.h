// Entering Apple's class records in the model, and following the ones that move or vanish.
#pragma once

#include "abi/apple/format.h"
#include "model/image.h"

namespace herald::apple {

// Makes known a class from an image's list. It returns false if the record is another image's.
bool addListedClass(Class cls, const Image &image) REQUIRES(modelLock);

// Links and names that class, once every image that may hold its superclass has made its own known.
void linkAndNameClass(Class cls, const Image &image) REQUIRES(modelLock);

// Returns where a class is now: at its future class's address, or Nil if a weak superclass is
// missing.
Class currentAddressOf(Class cls) REQUIRES(modelLock);
bool haveClassesMoved() REQUIRES(modelLock);

} // namespace herald::apple

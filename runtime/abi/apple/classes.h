// Entering Apple's class records in the model, and following the ones that move or vanish.
#pragma once

#include "abi/apple/format.h"
#include "model/image.h"

namespace herald::apple {

// The first step, for a class in an image's list. Returns false if the record is another image's.
bool addListedClass(Class cls, const Image &image) REQUIRES(modelLock);

// The second, once every image that may hold its superclass has had the first.
void linkAndNameClass(Class cls, const Image &image) REQUIRES(modelLock);

// Where a class is now: at its future class's address, or Nil if a weak superclass is missing.
Class currentAddressOf(Class cls) REQUIRES(modelLock);
bool haveClassesMoved() REQUIRES(modelLock);

} // namespace herald::apple

// Joining GNU classes and categories to the model. They name the class that they extend, which may
// come in a later module or image, so each waits until that one is linked.
#pragma once

#include "abi/gnu/format.h"

namespace herald::gnu {

// Returns the image whose constructor is running, after starting the runtime if need be.
const Image &startLoading(const void *addressInImage, const GnuFormat &format,
                          const Dialect &dialect) EXCLUDES(modelLock);

void addClass(Class cls, const Image &image) REQUIRES(modelLock);
void addCategory(const CategoryRecord &category, const Image &image) REQUIRES(modelLock);
// Sets the isa of those in a null-ended list that lack one.
void addStaticInstances(const char *className, id *instances) REQUIRES(modelLock);

// Has the class realized as soon as it is linked, since code may read the ivars of a static
// instance before any message.
void noteStaticInstanceOf(Class cls) REQUIRES(modelLock);

// Returns the linked class of this name that GNU code may extend, or Nil.
Class findClassToExtend(const char *name) REQUIRES(modelLock);
bool isSomeClassWaiting() REQUIRES(modelLock);
// Stops the program if the class of this name, which compiled code has failed to find, waits for a
// superclass that is there but of another ABI.
void checkForStrandedClass(const char *name) EXCLUDES(modelLock);

// Runs the +load methods of whatever has been linked.
void finishLoading(const Dialect &dialect) EXCLUDES(modelLock);

} // namespace herald::gnu

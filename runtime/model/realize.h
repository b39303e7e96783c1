// Realization: all the work on a class that can wait until its first use.
#pragma once

#include "model/class_table.h"

namespace herald {

// Takes a class or a metaclass, and realizes the pair and its ancestors. An unknown one is fatal.
// Returns the class, which is another if its metadata initializer has moved it.
Class realizeSlowly(Class cls) EXCLUDES(modelLock);

inline ClassData &realize(Class cls) EXCLUDES(modelLock) {
  if (UNLIKELY(!isRealized(cls)))
    cls = realizeSlowly(cls);
  return cls->data();
}

// Realizes a known class whose superclass is realized, without calling its metadata initializer.
void realizeCompletedClass(Class cls) REQUIRES(modelLock);

// Gives a metaclass its size and version, which follow from the format.
void describeMetaclass(ClassData &data);

// Attaches the data to a pair whose links are set, which is the last step of realizing a class and
// of making one. metaData is null for a class that shares a realized metaclass.
void installClassPair(ClassData &data, ClassData *metaData) REQUIRES(modelLock);

// Attaches the category now if the class is realized, and otherwise when it is. A class stub can
// stand for the class until moveWaitingCategories.
void addCategory(Class cls, const void *record, const Format &format) REQUIRES(modelLock);
void addCategoryToStub(void *stub, const void *record, const Format &format) REQUIRES(modelLock);
void moveWaitingCategories(void *from, Class cls) REQUIRES(modelLock);

} // namespace herald

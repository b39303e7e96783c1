// Filling caches, and keeping every one true to the methods.
//
// A class borrows a selector if its cache has an answer for it that is not the class's own method.
//
// Invariant: each selector lists its borrowers, and a change takes off the list those that it
// voids. So a change costs only for the caches that have taken the method since the last one.
#pragma once

#include "model/class.h"

namespace herald {

// Caches the answer under sel, which is the caller's selector. key is its interned one.
// This calls no malloc, so that a signal handler may send a message.
void fillCache(Class cls, SEL sel, SEL key, CachedAnswer answer) REQUIRES(modelLock);
// Fills a new table with interned keys. It stays constant until a method that it covers changes.
void installConstantCache(Class cls, uint32_t capacity,
                          std::span<const std::pair<SEL, IMP>> entries, Class fallback)
    REQUIRES(modelLock);
// Makes the constant caches of cls and its subclasses ordinary ones, with the same contents.
void endConstantCaches(Class cls) REQUIRES(modelLock);

// Voids what the caches know of these methods of owner, which were added or changed.
void voidChangedMethods(Class owner, std::span<const objc_method> methods) REQUIRES(modelLock);
// Voids the caches of a class and its subclasses, or of every class if that is Nil.
void flushCaches(Class cls) REQUIRES(modelLock);
// Frees the cache of a class that is being disposed of.
void discardCache(Class cls) REQUIRES(modelLock);

} // namespace herald

// Adding and changing methods, and keeping every cache true to them.
//
// Invariant: a class that has ever had a bucket for a selector, or for an alias of it, is among
// that selector's holders. A change thus costs the lesser of its holders and the subclasses.
#pragma once

#include "model/class.h"

namespace herald {

// To a class that is not yet installed: its own members, and then each category's.
void addOwnMembers(ClassData &data, const Members &members) REQUIRES(modelLock);
void addLaterMembers(ClassData &data, const Members &members) REQUIRES(modelLock);
// To a realized class or metaclass.
void addMembersInUse(Class cls, const Members &members) REQUIRES(modelLock);

// Returns the previous code.
IMP changeMethod(Method method, IMP imp) REQUIRES(modelLock);

// A swizzled method calls the original through the other selector, so no sender may find the same
// code under both. One that meets a voided bucket, or sees this flag, waits for the lock.
void exchangeMethods(Method first, Method second) REQUIRES(modelLock);
extern constinit std::atomic<bool> isExchangingMethods;

// sel is the caller's selector, and key its interned one.
void fillCache(Class cls, SEL sel, SEL key, CachedAnswer answer) REQUIRES(modelLock);
// Fills a new table with interned keys. It stays constant until a method that it covers changes.
void installConstantCache(Class cls, uint32_t capacity,
                          std::span<const std::pair<SEL, IMP>> entries, Class fallback)
    REQUIRES(modelLock);
// Makes the constant caches of cls and its subclasses ordinary ones, with the same contents.
void endConstantCaches(Class cls) REQUIRES(modelLock);

// Voids the caches of a class and its subclasses; of every class for Nil.
void flushCaches(Class cls) REQUIRES(modelLock);
// For a class that is being disposed of.
void discardCache(Class cls) REQUIRES(modelLock);

} // namespace herald

// Adding and changing methods.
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

} // namespace herald

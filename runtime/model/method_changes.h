// Adding and changing methods.
#pragma once

#include "model/class.h"

namespace herald {

// These two give a class that is not yet installed its own members, and then each category's.
void addOwnMembers(ClassData &data, const Members &members) REQUIRES(modelLock);
void addLaterMembers(ClassData &data, const Members &members) REQUIRES(modelLock);
// Adds members to a realized class or metaclass.
void addMembersInUse(Class cls, const Members &members) REQUIRES(modelLock);

// Gives the method new code, and returns the previous code.
IMP changeMethod(Method method, IMP imp) REQUIRES(modelLock);

// Swaps the code of two methods. A swizzled method calls the original through the other selector,
// so no sender may find the same code under both. One that meets a voided bucket, or sees the flag,
// waits for the lock.
void exchangeMethods(Method first, Method second) REQUIRES(modelLock);
extern constinit std::atomic<bool> isExchangingMethods;

} // namespace herald

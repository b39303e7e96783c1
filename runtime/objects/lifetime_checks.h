// OBJC_DEBUG_ZOMBIES and OBJC_DEBUG_LEAKS. With either on, every class has the traits that lead to
// the slow ways of making and freeing objects, so the fast ways test for neither.
#pragma once

#include <objc/objc.h>

namespace herald {

void noteBirth(id object);
void noteDeath(id object);

// A class that reports every message, for an object that is about to be destroyed.
Class zombieClassFor(id object);

} // namespace herald

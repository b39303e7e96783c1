// What OBJC_DEBUG_ZOMBIES, OBJC_DEBUG_LEAKS and memory checkers need to know of objects. With any
// of them, every class takes the slow ways of making and freeing objects, so the fast ways test for
// none of them.
#pragma once

#include "support/checkers.h"

#include <objc/objc.h>

namespace herald {

// Returns the bytes to add to an object's block. Under a memory checker, an object's block ends
// with a gap and an anchor. The anchor points at the object's associations in place of the side
// table, so that they leak if and when the object does.
inline size_t roomForAnchor() { return hasMemoryChecker ? 2 * sizeof(void *) : 0; }

// Records a new object, whose block has that room at this address.
void noteBirth(id object, char *room);
void noteDeath(id object);

// Returns the object's anchor, or null if it has none.
void **anchorOf(id object);

// Returns a class that reports every message, for an object that is about to be destroyed.
// reflection/ defines it, since it makes a class.
Class zombieClassFor(id object);

} // namespace herald

// __block variables, which move to the heap with the first block that is copied there.
#pragma once

#include <Block_private.h>

namespace herald {

// Makes a heap block's field an owner of the variable, after moving that to the heap if need be.
void captureVariable(Block_byref *&field, Block_byref *variable);

// Takes an owner from the variable if that is on the heap, and destroys it after the last.
void releaseVariable(Block_byref *variable);

// Returns the block that a variable is to hold at this field, which is moving to the heap. Code
// without ARC asks this for a variable of block type.
void *blockForMovedVariable(void *field, void *block);

} // namespace herald

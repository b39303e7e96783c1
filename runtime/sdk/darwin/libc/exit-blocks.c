// Blocks that run when the program exits, in the same order as functions do.
#include <Block.h>
#include <stdlib.h>

static void runBlock(int status, void *block) { ((void (^)(void))block)(); }

int atexit_b(void (^block)(void)) { return on_exit(runBlock, Block_copy(block)); }

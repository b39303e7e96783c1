/* GNUstep's name for the blocks header. */
#include <Block.h>

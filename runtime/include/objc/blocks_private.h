/* GNUstep's name for the header of block layouts. */
#include <Block_private.h>

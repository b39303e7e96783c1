/* There are no policies. Code includes this header for what it brings in. */
#include <Security/SecBase.h>

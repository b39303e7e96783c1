/* On a Mac, this name too gives what is in <limits.h>. */
#include <limits.h>

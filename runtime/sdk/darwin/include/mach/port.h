/* On a Mac, this name too gives what is in <mach/mach_types.h>. */
#include <mach/mach_types.h>

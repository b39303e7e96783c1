/* On a Mac, this name too gives what is in <mach/mach.h>. */
#include <mach/mach.h>

/* On a Mac, this name too gives what is in <endian.h>. */
#include <endian.h>

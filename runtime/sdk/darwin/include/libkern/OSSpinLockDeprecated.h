/* On a Mac, this name too gives what is in <libkern/OSAtomic.h>. */
#include <libkern/OSAtomic.h>

/* On a Mac, this name too gives what is in <malloc/malloc.h>. */
#include <malloc/malloc.h>

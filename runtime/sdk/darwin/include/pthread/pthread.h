/* On a Mac, this name too gives what is in <pthread.h>. */
#include <pthread.h>

/* An old name for the header of NXHashTable. */
#include <objc/hashtable2.h>

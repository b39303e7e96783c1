/* GCC's name for the header of linkage macros. */
#include <objc/objc-api.h>

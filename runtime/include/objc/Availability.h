/* GNUstep's name for the header of annotation macros. */
#include <objc/objc-api.h>

/* NXConstantString, the class of @"literals" under GCC's ABI unless -fconstant-string-class names
 * another. */
#ifndef HERALD_NXCONSTSTR_H
#define HERALD_NXCONSTSTR_H

#include <objc/Object.h>

#ifdef __OBJC__

OBJC_HEADER_BEGIN

@interface NXConstantString : Object {
  char *c_string;
  unsigned int len;
}

/* The literal's bytes, ended by a zero. They last as long as its image. */
- (const char *)cString;

/* How many bytes there are, without the zero. */
- (unsigned int)length;

@end

OBJC_HEADER_END

#endif

#endif

/* Naming the frames of a backtrace. */
#ifndef HERALD_OBJC_TOOLS_H
#define HERALD_OBJC_TOOLS_H

#include <objc/objc.h>

OBJC_HEADER_BEGIN

/* Where a call was made. The strings last for ever, and none is null. */
typedef struct objc_code_description {
  const char *image;    /* The last part of the program's or library's path, or "???". */
  const char *function; /* "-[Class selector]", a symbol, or "" if the function has no name. */
  uintptr_t offset;     /* From the function's start if it has a name, or else from the image's. */
  const char *file;     /* "" without debug information. */
  int line;             /* 0 without debug information. */
} objc_code_description;

/* Describes the call that returns to this address, such as one that backtrace() gave. Methods have
 * their names in a stripped program too. The first use loads libherald-tools.so, and the answer is
 * NO if that cannot be done, as in a program that has the runtime linked into it. */
OBJC_EXPORT BOOL objc_describeCode_np(const void *returnAddress,
                                      objc_code_description *outDescription);

OBJC_HEADER_END

#endif

/* Declares what a Mac gives to every program, and glibc only with _GNU_SOURCE. That macro is not
   defined for Mac code, because it also changes what strerror_r returns. */
#pragma clang system_header
#include_next <stdio.h>

#if defined(__USE_MISC) && !defined(__USE_GNU) && !defined(HERALD_STDIO_H)
#define HERALD_STDIO_H

int asprintf(char **__text, const char *__format, ...) __printflike(2, 3);
int vasprintf(char **__text, const char *__format, __builtin_va_list __values) __printflike(2, 0);

#endif

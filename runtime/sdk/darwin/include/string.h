/* Adds Darwin's string functions to glibc's, and those that glibc keeps for _GNU_SOURCE. */
#pragma clang system_header
#include_next <string.h>

#if defined(__USE_MISC) && !defined(HERALD_STRING_H)
#define HERALD_STRING_H

__BEGIN_DECLS

#if !__GLIBC_PREREQ(2, 38)
/* These copy and append within a buffer of the given size, and end it with a zero. They return the
   length that the result would have had in a buffer large enough. */
size_t strlcpy(char *__to, const char *__from, size_t __size);
size_t strlcat(char *__to, const char *__from, size_t __size);
#endif

/* Like strstr, but looks at no more than the first `length` bytes. */
char *strnstr(const char *__text, const char *__sought, size_t __length);

/* These fill memory with a pattern of 4, 8 or 16 bytes. The last copy may be cut short. */
void memset_pattern4(void *__to, const void *__pattern, size_t __length);
void memset_pattern8(void *__to, const void *__pattern, size_t __length);
void memset_pattern16(void *__to, const void *__pattern, size_t __length);

/* Fills memory even if nothing reads it afterwards. Returns 0 or an error number. */
int memset_s(void *__to, size_t __size, int __byte, size_t __length);
/* Returns 0 if the two are equal, in a time that does not depend on their contents. */
int timingsafe_bcmp(const void *__a, const void *__b, size_t __length);

/* The position of the highest bit that is set, counted from 1, or 0 if none is. */
int fls(int __bits);
int flsl(long __bits);
int flsll(long long __bits);

#ifndef __USE_GNU
char *strcasestr(const char *__text, const char *__sought) __THROW;
void *memmem(const void *__bytes, size_t __length, const void *__sought, size_t __size) __THROW;
#endif

__END_DECLS

#endif

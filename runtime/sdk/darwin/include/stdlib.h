/* Adds Darwin's general functions to glibc's, which already include arc4random. */
#pragma clang system_header
#include_next <stdlib.h>

#if defined(__USE_MISC) && !defined(HERALD_STDLIB_H)
#define HERALD_STDLIB_H

#include <Availability.h>

__BEGIN_DECLS

/* Like realloc, but frees the old memory if it fails. */
void *reallocf(void *__memory, size_t __size);

/* glibc asks the kernel for each random number, so there is no state to stir. */
static __inline__ void arc4random_stir(void) {}

/* The program's name, without its folder. */
const char *getprogname(void);
void setprogname(const char *__name);

/* Darwin's qsort_r passes the context first. The types of the arguments choose between the two. */
__HERALD_OVERLOAD void qsort_r(void *__items, size_t __count, size_t __size, void *__context,
                               int (*__compare)(void *, const void *,
                                                const void *)) __asm__("darwin_qsort_r");

#ifdef __BLOCKS__
int atexit_b(void (^__block_to_run)(void));
void qsort_b(void *__items, size_t __count, size_t __size,
             int(__attribute__((__noescape__)) ^ __compare)(const void *, const void *));
void *bsearch_b(const void *__key, const void *__items, size_t __count, size_t __size,
                int(__attribute__((__noescape__)) ^ __compare)(const void *, const void *));
#endif

__END_DECLS

#endif
